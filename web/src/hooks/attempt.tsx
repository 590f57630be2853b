import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Refused } from "../api";
import { Problem } from "../components/problem";

interface Attempt {
  run: (work: () => Promise<void>) => Promise<void>;
  problem: JSX.Element | null;
}

/** A request that a second tap does not repeat, and the reason if it failed. */
export function useAttempt(): Attempt {
  const busy = useRef(false);
  const [reason, setReason] = useState("");
  const run = async (work: () => Promise<void>): Promise<void> => {
    if (busy.current) return;
    busy.current = true;
    setReason("");
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      setReason(error.message);
    } finally {
      busy.current = false;
    }
  };
  return { run, problem: reason ? <Problem reason={reason} /> : null };
}
