import { useEffect } from "preact/hooks";

/** Keeps the screen on, where the browser allows it. Safari does so only after a tap. */
export function useAwake(): void {
  useEffect(() => {
    let lock: WakeLockSentinel | undefined;
    const ask = async (): Promise<void> => {
      if (!lock || lock.released) lock = await navigator.wakeLock?.request().catch(() => undefined);
    };
    const listening = new AbortController();
    for (const event of ["visibilitychange", "click"]) {
      document.addEventListener(event, ask, { signal: listening.signal });
    }
    ask();
    return () => {
      listening.abort();
      lock?.release();
    };
  }, []);
}
