import type { ViewJson } from "../../../generated/games/dudo";
import { diceCovered } from "../../../table/play/cover";
import { t } from "../../../words";
import { nameOf } from "../../../words/players";
import { countsFor } from "../counting";
import type { DudoTable } from "../shapes";
import { bidWords } from "../words/moves";

/** The tips that the lesson makes needless. */
export const TAUGHT = ["basics", "wild_ones.true"];

export function lessonWords(table: DudoTable, view: ViewJson): string {
  const { bid, dice, player } = view;
  const name = nameOf(table, 1 - (player ?? 0));
  if (!bid) return t("lesson.open", { name });
  if (bid.player === player)
    return t(bid.face === 1 ? "lesson.wait-ones" : "lesson.wait", { name });
  const claim = t("lesson.claim", {
    name,
    bid: bidWords(table.rules.pieces, bid.quantity, bid.face),
  });
  const before = view.moves.at(-2);
  const toOnes = bid.face === 1 && before !== undefined && before.face !== 1;
  const held = (dice ?? []).filter((die) => countsFor(die, bid.face, view.wild)).length;
  const needed = bid.quantity - held;
  const reckoning = diceCovered.value
    ? [t("lesson.ask")]
    : needed > 0
      ? [t("lesson.needs", { held, needed }), t("lesson.ask")]
      : [t("lesson.certain")];
  return [claim, ...(toOnes ? [t("lesson.ones")] : []), ...reckoning].join(" ");
}
