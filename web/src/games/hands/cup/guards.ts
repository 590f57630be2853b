// A phone is touched all over as it changes hands, so no single touch may show or change the dice.

import { useEffect, useState } from "preact/hooks";
import { useHold } from "../../../hooks/hold";

/** In milliseconds: a touch that is shorter is a brush. */
const DELIBERATE = 250;

/** Calls `stop` when the screen locks, or the page is left for another. */
function useLeaving(stop: () => void): void {
  useEffect(() => {
    const over = new AbortController();
    document.addEventListener("visibilitychange", stop, { signal: over.signal });
    addEventListener("blur", stop, { signal: over.signal });
    return () => over.abort();
  }, []);
}

/** Whether something has been so for longer than a stray touch lasts. */
export function useSettled(so: unknown): boolean {
  const [settled, setSettled] = useState<unknown>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(() => so), DELIBERATE);
    return () => {
      clearTimeout(timer);
      setSettled(null);
    };
  }, [so]);
  return Boolean(so) && settled === so;
}

/** Like `useHold`, for one finger that stays. A palm is several, and a brush is too short. */
export function usePeek(): ReturnType<typeof useHold> {
  const [held, handlers] = useHold();
  useLeaving(handlers.onPointerCancel);
  useEffect(() => {
    const another = (event: PointerEvent): void => {
      if (!event.isPrimary) handlers.onPointerCancel();
    };
    addEventListener("pointerdown", another);
    return () => removeEventListener("pointerdown", another);
  }, []);
  return [useSettled(held), handlers];
}

/** State that goes back to null once it has been left alone, or the screen has locked. */
export function useFleeting<T>(milliseconds: number): [T | null, (value: T | null) => void] {
  const [value, setValue] = useState<T | null>(null);
  useLeaving(() => setValue(null));
  useEffect(() => {
    if (value === null) return;
    const timer = setTimeout(() => setValue(null), milliseconds);
    return () => clearTimeout(timer);
  }, [value]);
  return [value, setValue];
}
