import type { JSX } from "preact";
import { Lives } from "../../../components/lives";
import { Name } from "../../../components/name";
import { Dice, Die, sorted } from "../../../components/pieces/die";
import { MovesSoFar } from "../../../puzzles/moves-so-far";
import { t } from "../../../words";
import type { Posed } from "../../kind";
import { countsFor, heartsOf } from "../counting";
import { DrawnMove } from "../felt/moves";
import type { DudoShapes } from "../shapes";
import { countWords } from "../words/moves";

/** Everyone's dice in the order of play, and the round's moves so far. */
export function Position({ rules, names, view, cups }: Posed<DudoShapes>): JSX.Element {
  const { bid, wild } = view;
  const first = view.order.indexOf(view.moves[0]?.player ?? view.turn ?? 0);
  const playing = [...view.order.slice(first), ...view.order.slice(0, first)].filter(
    (player) => view.counts[player],
  );
  const total = view.counts.reduce((sum, count) => sum + count, 0);
  const lit = cups && bid ? (die: number) => countsFor(die, bid.face, wild) : undefined;
  const held = (player: number): JSX.Element => {
    const hidden = cups?.[player] ?? (player === view.player ? view.dice : null) ?? [];
    const seen = [...(view.shown[player] ?? []), ...sorted(hidden)];
    const unseen = (view.counts[player] ?? 0) - seen.length;
    return (
      <span>
        {view.lives && <Lives left={view.lives[player] ?? 0} of={heartsOf(rules)} />}{" "}
        {seen.length > 0 && <Dice faces={seen} lit={lit} />}
        {unseen > 0 && (
          <span class="dice" role="img" aria-label={countWords(rules.pieces, unseen)}>
            {Array.from({ length: unseen }, (_, place) => (
              <span key={place}>
                <Die face={null} />
              </span>
            ))}
          </span>
        )}
      </span>
    );
  };
  return (
    <>
      <p class="centred">
        {countWords(rules.pieces, total)}.{" "}
        {t(view.palifico ? "palifico-round" : wild ? "puzzle-jokers" : "puzzle-jokers.none")}
      </p>
      <ul>
        {playing.map((player) => (
          <li key={player} class={player === view.player ? "mine" : undefined}>
            <Name>{names[player]}</Name>
            {held(player)}
          </li>
        ))}
      </ul>
      <MovesSoFar
        names={names}
        moves={view.moves}
        drawn={(move) => <DrawnMove rules={rules} move={move} />}
      />
    </>
  );
}
