import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Pieces } from "../../../components/pieces/set";
import { Sheet } from "../../../components/sheet";
import { capitalised, t } from "../../../words";
import { type Hand, ladderOf, type Ranking, type Rung, rungOf, shapesOf } from "../ladder";
import { handWords } from "../words/hands";
import { DrawnHand } from "./hand";
import { piecesOf } from "./poker";

interface Props {
  rules: Ranking;
  /** The standing claim and the reader's own hand, which are marked. */
  standing?: Hand | null;
  held?: Hand | null;
}

/** The order of hands, the highest first: all of Mia's, and the best and worst of each in poker. */
export function OrderOfHands({ rules, standing, held }: Props): JSX.Element {
  const [claimed, own] = [rungOf(rules, standing), rungOf(rules, held)];
  const shown = (rungs: Rung[]): Rung[] =>
    rungs.filter(
      (rung, place) =>
        rules.hands === "mia" ||
        [0, rungs.length - 1].includes(place) ||
        [claimed, own].includes(rung),
    );
  const drawn = (rung: Rung, place: number, all: Rung[]): JSX.Element => (
    <li key={rung.key} class={(all[place - 1]?.rank ?? 0) > rung.rank + 1 ? "after-gap" : ""}>
      <span class={rung === claimed || rung === own ? "rung marked" : "rung"}>
        <span role="img" aria-label={handWords(rules, rung.hand)}>
          <DrawnHand hand={rung.hand} />
        </span>
        {rung === claimed && <b class="tag">{t("hand-order.standing")}</b>}
        {rung === own && <b class="tag yours">{t("hand-order.held")}</b>}
      </span>
    </li>
  );
  return (
    <Pieces.Provider value={piecesOf(rules)}>
      <div class={`hand-order of-${rules.hands}`}>
        <p>{t(`hand-order.${rules.hands}`)}</p>
        {shapesOf(rules)
          .reverse()
          .map((shape) => {
            const rungs = ladderOf(rules).filter((rung) => rung.shape === shape);
            const name = shape === "mia" ? handWords(rules, [2, 1]) : t(`hand-shape.${shape}`);
            return (
              <div key={shape}>
                <b>{capitalised(name)}</b>
                <ol>{shown(rungs.reverse()).map(drawn)}</ol>
              </div>
            );
          })}
        {rules.hands === "mia" && rules.specials && <small>{t("option-specials.true")}</small>}
      </div>
    </Pieces.Provider>
  );
}

export function OrderSheet({ onClose, ...order }: Props & { onClose: () => void }): JSX.Element {
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => body.current?.querySelector(".marked")?.scrollIntoView({ block: "nearest" }), []);
  return (
    <Sheet title={t("hand-order")} onClose={onClose}>
      <div ref={body}>
        <OrderOfHands {...order} />
      </div>
    </Sheet>
  );
}
