import { useEffect } from "preact/hooks";

/** Keeps the screen on, where the browser allows it. Safari does so only after a tap. */
export function useAwake(wanted = true): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
    const ask = (): void => {
      lock = lock.then((held) =>
        held && !held.released ? held : navigator.wakeLock?.request().catch(() => undefined),
      );
    };
    const listening = new AbortController();
    for (const event of ["visibilitychange", "click"]) {
      document.addEventListener(event, ask, { signal: listening.signal });
    }
    ask();
    return () => {
      listening.abort();
      lock.then((held) => held?.release());
    };
  }, [wanted]);
}
