import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { isOf, Prospects } from "../coach/prospects";
import { comparison, costWords, moveName, whyWords } from "../coach/remarks";
import type { JudgedMove, Teller } from "../coach/shapes";
import { Icon } from "../components/icon";
import { capitalised, t } from "../words";
import { OpenedMove } from "./context";

/** From this gap on, a reader will ask why the move is not marked. */
const CLEAR = 0.1;

function remarkOn(teller: Teller, { move, prospects, contrast }: JudgedMove): string {
  if (contrast) return `${comparison(teller, contrast)} ${whyWords(teller, contrast)}`;
  const [best, second] = prospects;
  const made = prospects.find((each) => isOf(each, move));
  if (!best || !second || !made) return t("prospects.forced");
  const better = moveName(teller, best);
  return made.loss - best.loss < CLEAR ? t("prospects.sound") : t("prospects.mixed", { better });
}

/** The end of a move's row. The whole row opens to set the move beside the others. */
export function Alternatives({ of: decision }: { of: JudgedMove }): JSX.Element | null {
  const opened = useContext(OpenedMove);
  const { event, move, cost, prospects, contrast } = decision;
  if (!opened || cost === null) return null;
  const { teller } = opened;
  const isOpen = opened.event === event;
  return (
    <>
      {contrast && (
        <small class="explained costly">
          {capitalised(costWords(teller, cost))};{" "}
          {t("better-move", { move: moveName(teller, contrast.better) })}
        </small>
      )}
      <button
        type="button"
        class="opener"
        id={`move-${event}`}
        aria-label={t("prospects", { move: teller.named(move) })}
        aria-expanded={isOpen}
        onClick={() => opened.open(isOpen ? null : event)}
      >
        <Icon icon="on" />
      </button>
      {isOpen && (
        <div class="explained alternatives">
          <Prospects teller={teller} prospects={prospects} made={move} />
          <p>{remarkOn(teller, decision)}</p>
          <small>{t("prospects.reading")}</small>
        </div>
      )}
    </>
  );
}
