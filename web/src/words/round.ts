import type { MoveJson, TableMessage, ViewJson } from "../generated/protocol";
import { t } from ".";
import { about, nameOf } from "./game";

/** A move that changed the dice or the round is told until this many have been made. */
const LATELY = 3;

/** What is special about the round in play, and about its latest moves. */
export function roundNotices(table: TableMessage): string[] {
  const { view, rules } = table;
  const faceRule = t(`option-palifico_face.${rules.palifico_face}`);
  if (view?.phase === "choice" && view.turn !== view.player)
    return [`${t("palifico-choice.others")} ${faceRule}`];
  if (view?.phase !== "bidding") return [];
  // Once there is a bid, it needs the room.
  const palifico = view.bid
    ? t(`palifico-brief.${rules.palifico_face}`)
    : `${t("palifico-round")} ${faceRule}`;
  const declined = table.aids?.declined_palifico ?? null;
  const notices = [
    view.palifico && palifico,
    view.blind.length > 0 && t(view.bid ? "blind-brief" : "blind-round"),
    declined !== null && view.moves.length < LATELY && about(table, declined, "palifico-declined"),
    moveNotice(table, view),
  ];
  return notices.filter((notice) => typeof notice === "string");
}

function moveNotice(table: TableMessage, view: ViewJson): string | null {
  if (view.paso !== null) return about(table, view.paso, "paso-stands");
  const last = view.moves.at(-1);
  if (last?.type === "pass") return about(table, last.player, "pass-stands");
  const rolled = (move: MoveJson): boolean => move.type === "reroll" || move.show !== undefined;
  const move = view.moves.slice(-LATELY).filter(rolled).at(-1);
  if (!move) return null;
  if (!move.show) return about(table, move.player, "has-rerolled");
  return about(table, move.player, "has-shown", { count: move.show.length });
}

/** Whom the table is waiting for, or who has won. */
export function turnWords(table: TableMessage): string {
  const { view, players } = table;
  if (!view) return "";
  if (view.winner !== null) return about(table, view.winner, "wins");
  if (view.turn === null || table.stopped) return t("stopped");
  if (table.paused) return t("paused");
  const stage = view.phase === "choice" ? "choice" : view.bid ? "raise" : "open";
  if (view.turn === view.player) return t(`your-turn.${stage}`);
  if (![...players, ...table.waiting].some((member) => member.present)) return t("everyone-away");
  const member = players[view.turn];
  const away = member && !member.present && !member.level && !member.stand_in;
  return t(`their-turn.${away ? "away" : stage}`, { name: nameOf(table, view.turn) });
}
