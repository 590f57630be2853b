import type { ViewJson } from "../../../generated/games/hands";
import { diceHidden } from "../../../preferences";
import { t } from "../../../words";
import { about, nameOf } from "../../../words/players";
import { turnWords } from "../../../words/turn";
import { handIn, laidOut } from "../ladder";
import type { HandTable } from "../shapes";
import { diceWords, handWords, moveWords } from "./hands";
import { outcomeWords, verdictWords } from "./showdown";

/** What the table saw done with the cup before the latest claim, or since. */
export function moveNotice(table: HandTable, { moves }: ViewJson): string | null {
  const [last, before] = [moves.at(-1), moves.at(-2)];
  if (last?.type === "pass") return about(table, last.player, "passed-unseen");
  const handled = last?.type === "claim" ? before : last;
  if (handled?.type === "reroll")
    return about(table, handled.player, "rerolled-some", { count: handled.count ?? 0 });
  const keptAll =
    table.rules.hands === "poker" && last?.type === "claim" && before?.type === "accept";
  return keptAll ? about(table, last.player, "rerolled-none") : null;
}

export function whoseTurn(table: HandTable): string {
  const { phase, claim } = table.view ?? {};
  const stage = phase === "answer" ? "answer" : claim ? "claim" : "open";
  return turnWords(table, `own-hand-turn.${stage}`, `hand-turn.${stage}`);
}

export function narration(table: HandTable): string[] {
  const { view, rules } = table;
  if (!view) return [];
  const { last, dice, claim } = view;
  const move = view.moves.at(-1);
  const looking = view.phase === "claim" && view.turn === view.player && !diceHidden.value;
  const inTheCup = (cup: number[]): string =>
    `${t("your-dice")}: ${diceWords(rules, laidOut(cup))}: ${handWords(rules, handIn(rules, cup))}.`;
  return [
    ...(move ? [`${nameOf(table, move.player)}: ${moveWords(rules, move)}.`] : []),
    ...(move?.type === "pass" ? [`${handWords(rules, claim?.hand)}.`] : []),
    ...(last && !move
      ? [
          `${nameOf(table, last.caller)}: ${t(`hand-call.${last.call}`)}`,
          verdictWords(rules, last),
          ...outcomeWords(table, last),
        ]
      : []),
    ...(dice && looking ? [inTheCup(dice)] : []),
    whoseTurn(table),
  ];
}
