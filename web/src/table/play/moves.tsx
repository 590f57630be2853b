import type { JSX } from "preact";
import { Name } from "../../components/name";
import type { Table } from "../../games/kind";
import { useLate } from "../../hooks/late";
import { t } from "../../words";
import type { Company } from "../../words/players";
import { useTable } from "../context";

/** The moves of the round in play. */
export function movesMade({ kind, view }: Table): { player: number }[] {
  return view ? kind.moves(view) : [];
}

/** The reader's move, once it has been on its way long enough to say so. */
export function useMoveOnItsWay(): object | null {
  const { session, table } = useTable();
  const move = session.outbox.moveAt(table)?.move;
  return useLate(move !== undefined) && move ? move : null;
}

interface TrailProps<Move> {
  table: Company;
  moves: Move[];
  drawn: (move: Move) => JSX.Element;
}

/** A round's moves in order. Where they overflow, the latest stay in sight. */
export function Trail<Move extends { player: number }>({
  table,
  moves,
  drawn,
}: TrailProps<Move>): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to scroll it
    <section class="trail" aria-label={t("round-moves")} tabIndex={0}>
      <ol>
        {moves.map((move, index) => (
          <li key={index}>
            <Name>{table.players[move.player]?.name}</Name> {drawn(move)}
          </li>
        ))}
      </ol>
    </section>
  );
}
