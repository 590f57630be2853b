import { refusalWords } from "../api";
import { useLate } from "../components/late";
import type { MoveJson, TableMessage } from "../generated/protocol";
import { useTable } from "../table/session";
import { hasWords, t } from "../words";
import { faceKey } from "../words/game";

/** The reader's move, once it has been on its way long enough to say so. */
export function useMoveOnItsWay(): Omit<MoveJson, "player"> | null {
  const { session, table } = useTable();
  const move = session.outbox.moveAt(table)?.move as Omit<MoveJson, "player"> | undefined;
  return useLate(move !== undefined) && move ? move : null;
}

/** Gives why the reader cannot make a move, or bid on a face, or null if they can. */
export function useRefusals(): (move: string | number) => string | null {
  const { table } = useTable();
  const sent = useMoveOnItsWay();
  return (move) => {
    const legal = table.view?.legal;
    if (sent) return t("barred.sent");
    if (table.paused) return t("barred.paused");
    if (legal && (legal.can.includes(`${move}`) || move in legal.raises)) return null;
    const { code, details } = table.aids?.bars[move] ?? { code: "not-your-turn", details: {} };
    return refusalWords({
      code,
      details: { ...details, face: faceKey(table.rules.pieces, Number(details.face)) },
    });
  };
}

/** The same in a few words, where a rule and not the moment is the reason. */
export function refusalNote(table: TableMessage, move: string): string | null {
  const id = `barred-${table.aids?.bars[move]?.code}`;
  return hasWords(id) ? t(id) : null;
}
