import type { JSX } from "preact";
import { NO_ANSWER, Refused } from "../api";
import { reloadOnce } from "../browser/upgrade";
import { useAnswer } from "../hooks/answer";
import { t } from "../words";
import { PageBar } from "./page-bar";

type Screen = () => JSX.Element;

/** A screen that is fetched when it is first opened. `title` is the key of its heading meanwhile. */
export function onDemand(title: string, load: () => Promise<{ default: Screen }>): Screen {
  const fetched = (): ReturnType<typeof load> =>
    load().catch(() => {
      // After an upgrade the file has another name, which only the new page knows.
      if (navigator.onLine) reloadOnce();
      throw new Refused(NO_ANSWER);
    });
  return () => {
    const { answer: loaded, status } = useAnswer(fetched, []);
    if (loaded) return <loaded.default />;
    return (
      <div class="manual">
        <PageBar>{t(title)}</PageBar>
        <main class="page">{status}</main>
      </div>
    );
  };
}
