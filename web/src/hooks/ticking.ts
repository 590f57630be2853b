import { useEffect, useState } from "preact/hooks";

/** The time now; the component is drawn again as it passes. */
export function useNow(every = 250): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), every);
    return () => clearInterval(timer);
  }, [every]);
  return Date.now();
}
