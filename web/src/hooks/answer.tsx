import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { NO_ANSWER, Refused, refusalWords } from "../api";
import { Problem } from "../components/problem";
import { t } from "../words";
import { useLate } from "./late";

const RETRY = 3_000;

export interface Answered<T> {
  answer?: T;
  /** Why there is no answer, or that it is slow to come. */
  status: JSX.Element | null;
  /** Whether the latest question got no answer. */
  refused: boolean;
  /** Whether `answer` belongs to an earlier question, and has done for long enough to be noticed. */
  outdated: boolean;
}

/** The answer to the latest question, which is asked again for as long as the server is silent. */
export function useAnswer<T>(ask: () => Promise<T>, question: unknown[]): Answered<T> {
  const asked = JSON.stringify(question);
  const [state, setState] = useState<{ to?: string; answer?: T; error?: Refused }>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const over = new AbortController();
    const again = (): void => {
      if (!over.signal.aborted) setTries(tries + 1);
    };
    ask().then(
      (answer) => over.signal.aborted || setState({ to: asked, answer }),
      (error) => {
        if (!(error instanceof Refused)) throw error;
        if (over.signal.aborted) return;
        setState({ to: asked, error });
        if (error.refusal !== NO_ANSWER) return;
        setTimeout(again, RETRY);
        addEventListener("online", again, { signal: over.signal });
      },
    );
    return () => over.abort();
  }, [asked, tries]);
  const outdated = useLate(state.to !== asked);
  const problem = state.error && <Problem reason={refusalWords(state.error.refusal)} />;
  const waiting = outdated && (
    <p class="muted" role="status">
      {t("loading")}
    </p>
  );
  return {
    answer: state.answer,
    status: problem || waiting || null,
    refused: Boolean(problem),
    outdated,
  };
}
