import type { MoveJson, ViewJson } from "../../../generated/games/dudo";
import { under } from "../../../rules/options";
import { t } from "../../../words";
import { about } from "../../../words/players";
import { turnWords } from "../../../words/turn";
import { isTamed } from "../counting";
import type { DudoTable } from "../shapes";

/** A move that changed the dice or the round is told until this many have been made. */
const LATELY = 3;

/** What is special about the round in play, and about its latest moves. */
export function roundNotices(table: DudoTable): string[] {
  const { view, rules } = table;
  const faceRule = t(under(rules, `option-palifico_face.${rules.palifico_face}`));
  if (view?.phase === "choice" && view.turn !== view.player)
    return [`${t("palifico-choice.others")} ${faceRule}`];
  if (view?.phase !== "bidding") return [];
  // Once there is a bid, it needs the room.
  const palifico = view.bid
    ? t(under(rules, `palifico-brief.${rules.palifico_face}`))
    : `${t("palifico-round")} ${faceRule}`;
  const declined = table.aids?.declined_palifico ?? null;
  const notices = [
    view.palifico && palifico,
    isTamed(rules, view) && t("ones-tamed"),
    view.blind.length > 0 && t(under(rules, view.bid ? "blind-brief" : "blind-round")),
    declined !== null && view.moves.length < LATELY && about(table, declined, "palifico-declined"),
    moveNotice(table, view),
  ];
  return notices.filter((notice) => typeof notice === "string");
}

function moveNotice(table: DudoTable, view: ViewJson): string | null {
  if (view.paso !== null) return about(table, view.paso, "paso-stands");
  const last = view.moves.at(-1);
  if (last?.type === "pass") return about(table, last.player, "pass-stands");
  const rolled = (move: MoveJson): boolean => move.type === "reroll" || move.show !== undefined;
  const move = view.moves.slice(-LATELY).filter(rolled).at(-1);
  if (!move) return null;
  if (!move.show) return about(table, move.player, "has-rerolled");
  return about(table, move.player, "has-shown", { count: move.show.length });
}

export function whoseTurn(table: DudoTable): string {
  const stage = table.view?.phase === "choice" ? "choice" : table.view?.bid ? "raise" : "open";
  return turnWords(table, `your-turn.${stage}`, `their-turn.${stage}`);
}
