import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Refused } from "../api";
import { Problem } from "./attempt";

/** The answer to the latest question. An earlier one stays in sight until it comes. */
export function useAnswer<T>(
  ask: () => Promise<T>,
  question: unknown[],
): [T | undefined, JSX.Element | null] {
  const [{ answer, reason }, setState] = useState<{ answer?: T; reason?: string }>({});
  useEffect(() => {
    let latest = true;
    ask().then(
      (answer) => latest && setState({ answer }),
      (error) => {
        if (!(error instanceof Refused)) throw error;
        if (latest) setState({ reason: error.message });
      },
    );
    return () => {
      latest = false;
    };
  }, question);
  return [answer, reason ? <Problem reason={reason} /> : null];
}
