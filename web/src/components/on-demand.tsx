import type { JSX } from "preact";
import { NO_ANSWER, Refused } from "../api";
import { laterStyles } from "../browser/later-styles";
import { reloadOnce } from "../browser/upgrade";
import { useAnswer } from "../hooks/answer";
import { t } from "../words";
import { PageBar } from "./page-bar";

type AnyPart = (props: never) => JSX.Element;
type Load<Part> = () => Promise<{ default: Part }>;

/** A part that is fetched when it is first drawn. Until then `around` frames a word on the wait. */
export function partOnDemand<Part extends AnyPart>(
  load: Load<Part>,
  around = (status: JSX.Element | null): JSX.Element => <>{status}</>,
): Part {
  let Loaded: ((props: object) => JSX.Element) | undefined;
  const fetched = async (): Promise<void> => {
    try {
      const [part] = await Promise.all([load(), laterStyles()]);
      Loaded = part.default as unknown as typeof Loaded;
    } catch {
      // After an upgrade the file has another name, which only the new page knows.
      if (navigator.onLine) reloadOnce();
      throw new Refused(NO_ANSWER);
    }
  };
  const Waiting = (props: object): JSX.Element => {
    const { status } = useAnswer(fetched, []);
    return Loaded ? <Loaded {...props} /> : around(status);
  };
  return Waiting as unknown as Part;
}

/** A screen that is fetched when it is first opened. `title` is the key of its heading meanwhile. */
export function onDemand<Part extends AnyPart>(title: string, load: Load<Part>): Part {
  return partOnDemand(load, (status) => (
    <div class="manual">
      <PageBar>{t(title)}</PageBar>
      <main class="page">{status}</main>
    </div>
  ));
}
