import type { ShowdownJson } from "../../../generated/games/hands";
import { isolated, t } from "../../../words";
import { about } from "../../../words/players";
import { handIn, type Ranking } from "../ladder";
import type { HandCompany } from "../shapes";
import { handWords } from "./hands";

export function verdictWords(rules: Ranking, { claim, dice, verdict }: ShowdownJson): string {
  const held = dice && handIn(rules, dice);
  const [claimed, found] = [handWords(rules, claim?.hand), handWords(rules, held)];
  const exactly = verdict === "true" && claimed === found;
  return t(`cup-verdict.${exactly ? "exact" : verdict}`, { claim: claimed, found });
}

/** Who lost what, a sentence each. Only of the latest round does a view say who fell in it. */
export function outcomeWords(table: HandCompany, showdown: ShowdownJson): string[] {
  const { changes, verdict, round } = showdown;
  const forfeit = isolated(table.rules.forfeit);
  if (verdict === "reverse") return [t("hand-outcome.reverse")];
  if (verdict === "social")
    return [t(`hand-outcome.${forfeit ? "forfeit" : "social"}`, { forfeit })];
  const loser = changes.findIndex((change) => change < 0);
  const fell = table.view?.last?.round === round && table.view.lives?.[loser] === 0;
  return [
    about(table, loser, "loses.lives", { count: -(changes[loser] ?? 0) }),
    ...(fell ? [about(table, loser, "is-out")] : []),
    ...(forfeit ? [about(table, loser, "forfeit", { forfeit })] : []),
  ];
}
