import type { JSX } from "preact";
import { Lives } from "../../../components/lives";
import { Name } from "../../../components/name";
import { MovesSoFar } from "../../../puzzles/moves-so-far";
import { t } from "../../../words";
import type { Posed } from "../../kind";
import { DrawnMove } from "../pieces/hand";
import { OpenCup } from "../pieces/open-cup";
import type { HandShapes } from "../shapes";

/** Everyone's lives in the order of play, the round's moves so far, and what is known of the cup. */
export function Position({ rules, names, view, cups }: Posed<HandShapes>): JSX.Element {
  const circle = view.direction > 0 ? view.order : [...view.order].reverse();
  const holding = view.phase === "claim";
  const cup = (label: string, dice: number[]): JSX.Element => (
    <li class="mine">
      <span class="name">{t(label)}</span>
      <OpenCup rules={rules} cup={dice} />
    </li>
  );
  return (
    <>
      <ul>
        {circle
          .filter((player) => view.lives[player])
          .map((player) => (
            <li key={player}>
              <Name>{names[player]}</Name>
              <Lives left={view.lives[player] ?? 0} of={rules.lives} />
            </li>
          ))}
      </ul>
      <MovesSoFar
        names={names}
        moves={view.moves}
        drawn={(move) => (
          <>
            {move.hand && <small>{t("puzzle-claim")} </small>}
            <DrawnMove rules={rules} move={move} />
          </>
        )}
      />
      <ul>
        {view.dice && holding && cup("hand-review-cup", view.dice)}
        {view.dice && !holding && rules.hands === "poker" && cup("hand-review-seen", view.dice)}
        {cups?.[0] && !holding && cup("hand-review-cup", cups[0])}
      </ul>
    </>
  );
}
