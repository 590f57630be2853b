import type { JSX } from "preact";
import { NO_ANSWER, Refused } from "../api";
import { useAnswer } from "../components/answer";
import { PageBar } from "../components/page-bar";
import { reloadOnce } from "../table/upgrade";
import { t } from "../words";

async function load(): Promise<typeof import("../guide/guide")> {
  return import("../guide/guide").catch(() => {
    // After an upgrade the file has another name, which only the new page knows.
    if (navigator.onLine) reloadOnce();
    throw new Refused(NO_ANSWER);
  });
}

/** The guide is long and most guests never open it, so it is fetched on demand. */
export function GuideScreen(): JSX.Element {
  const { answer: loaded, status } = useAnswer(load, []);
  if (loaded) return <loaded.Guide />;
  return (
    <div class="manual">
      <PageBar>{t("guide")}</PageBar>
      <main class="page">{status}</main>
    </div>
  );
}
