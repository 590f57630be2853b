import type { ShowdownJson, ViewJson } from "../../../generated/games/hands";
import { diceCovered } from "../../../table/play/cover";
import { isLesson } from "../../../table/play/lesson";
import { t } from "../../../words";
import { nameOf } from "../../../words/players";
import { heldAt } from "../controls/draft";
import { rankOf } from "../ladder";
import type { HandTable } from "../shapes";
import { handWords } from "../words/hands";

/** A first round can be over before the reader has had a claim to answer. */
const ROUNDS = 2;

export function isHandLesson(table: HandTable, round: number): boolean {
  return isLesson(table, round, ROUNDS);
}

/** The tips that the lesson makes needless. */
export const TAUGHT = ["hand-claim", "hand-answer"];

function onClaiming(table: HandTable, { claim, legal }: ViewJson): string[] {
  if (diceCovered.value) return ["pick"];
  const enough = rankOf(table.rules, heldAt(table)) >= rankOf(table.rules, legal.least);
  if (legal.can.includes("show")) return ["show"];
  if (legal.can.includes("reroll")) return [enough ? "may-reroll" : "reroll"];
  if (!enough) return ["bluff"];
  return [claim || table.rules.hands === "poker" ? "truth" : "open"];
}

function onAnswering({ rules }: HandTable, { legal: { can } }: ViewJson): string[] {
  if (can.includes("concede")) return ["claimed", "concede"];
  if (!can.includes("accept")) return ["claimed", "doubt-only"];
  return ["claimed", `answer-${rules.hands}`, ...(can.includes("pass") ? ["pass"] : [])];
}

function onWaiting({ claim, phase }: ViewJson): string[] {
  return [phase === "answer" ? "wait" : claim ? "taken" : "rival-opens"];
}

export function lessonWords(table: HandTable, view: ViewJson): string {
  const told = view.legal.least
    ? onClaiming(table, view)
    : view.legal.can.includes("doubt")
      ? onAnswering(table, view)
      : onWaiting(view);
  const said = {
    name: nameOf(table, 1 - (view.player ?? 0)),
    hand: handWords(table.rules, heldAt(table)),
    least: handWords(table.rules, view.legal.least),
    claim: handWords(table.rules, view.claim?.hand),
  };
  return told.map((key) => t(`hand-lesson.${key}`, said)).join(" ");
}

export function lessonAtShowdown({ view }: HandTable, { call, round }: ShowdownJson): string {
  const next = view?.phase === "over" ? [] : [round < ROUNDS ? "again" : "done"];
  return [`after-${call}`, ...next].map((key) => t(`hand-lesson.${key}`)).join(" ");
}
