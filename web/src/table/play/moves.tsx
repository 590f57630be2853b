import type { JSX } from "preact";
import { Name } from "../../components/name";
import { Speaker } from "../../components/speaker";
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
  moves: Move[];
  drawn: (move: Move) => JSX.Element;
}

/** A round's moves in order. Where they overflow, the latest stay in sight. */
export function Trail<Move extends { player: number }>({
  moves,
  drawn,
}: TrailProps<Move>): JSX.Element {
  const { players } = useTable().table;
  return (
    <section class="trail" aria-label={t("round-moves")}>
      <h2>{t("round-moves")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to scroll it */}
      <div tabIndex={0}>
        <ol>
          {moves.map((move, index) => (
            <li key={index}>
              <Speaker member={players[move.player]} /> {drawn(move)}
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

/** The moves of a round that is over, which need no live table. */
export function PastMoves<Move extends { player: number }>({
  table,
  moves,
  drawn,
}: TrailProps<Move> & { table: Company }): JSX.Element {
  return (
    <ol class="past-moves" aria-label={t("round-moves")}>
      {moves.map((move, index) => (
        <li key={index}>
          <Name>{table.players[move.player]?.name}</Name> {drawn(move)}
        </li>
      ))}
    </ol>
  );
}
