import { refusalWords } from "../../../api";
import { isMyTurn } from "../../../table/members";
import { useMoveOnItsWay } from "../../../table/play/moves";
import { t } from "../../../words";
import { type Move, useHandTable } from "../shapes";

/** Gives why the reader cannot make a move other than a claim, or null if they can. */
export function useRefusals(): (move: Move["type"]) => string | null {
  const { table } = useHandTable();
  const sent = useMoveOnItsWay();
  return (move) => {
    if (sent) return t("barred.sent");
    if (table.paused) return t("barred.paused");
    if (table.view?.legal.can.includes(move)) return null;
    const onTurn = table.view?.dice ? "no-special" : "cup-unseen";
    const code = table.aids?.bars[move] ?? (isMyTurn(table) ? onTurn : "not-your-turn");
    return refusalWords({ code, details: {} });
  };
}
