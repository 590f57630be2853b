import { refusalWords } from "../../../api";
import { under } from "../../../rules/options";
import { useMoveOnItsWay } from "../../../table/play/moves";
import { hasWords, t } from "../../../words";
import { type DudoTable, useDudoTable } from "../shapes";
import { faceKey } from "../words/moves";

/** Gives why the reader cannot make a move, or bid on a face, or null if they can. */
export function useRefusals(): (move: string | number) => string | null {
  const { table } = useDudoTable();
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
export function refusalNote(table: DudoTable, move: string): string | null {
  const id = `barred-${table.aids?.bars[move]?.code}`;
  return hasWords(id) ? t(under(table.rules, id)) : null;
}
