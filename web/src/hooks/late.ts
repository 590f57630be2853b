import { useEffect, useState } from "preact/hooks";

/** A wait shorter than this many milliseconds is not worth a word. */
const NOTICEABLE = 400;

/** Whether `waiting` has held long enough to be noticed. */
export function useLate(waiting: boolean): boolean {
  const [late, setLate] = useState(false);
  useEffect(() => {
    if (!waiting) return setLate(false);
    const timer = setTimeout(() => setLate(true), NOTICEABLE);
    return () => clearTimeout(timer);
  }, [waiting]);
  return waiting && late;
}
