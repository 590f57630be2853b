import type { ComponentChildren, JSX } from "preact";
import { Name } from "../components/name";
import { t } from "../words";

interface Props<M> {
  names: string[];
  moves: M[];
  drawn(move: M): ComponentChildren;
}

/** The round that led to a puzzle's position. */
export function MovesSoFar<M extends { player: number }>({
  names,
  moves,
  drawn,
}: Props<M>): JSX.Element {
  return (
    <ol aria-label={t("round-moves")}>
      {moves.map((move, index) => (
        <li key={index}>
          <Name>{names[move.player]}</Name>
          <span>{drawn(move)}</span>
        </li>
      ))}
      {!moves.length && <li>{t("puzzle-opening")}</li>}
    </ol>
  );
}
