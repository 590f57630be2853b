import type { ShowdownJson } from "../../../generated/games/hands";
import { t } from "../../../words";
import { firstWithMost } from "../../../words/most";
import { nameOf } from "../../../words/players";
import { handIn, ladderOf, rankOf } from "../ladder";
import type { HandTable } from "../shapes";
import { handWords } from "./hands";

/** A round with fewer claims than this is not worth a word. */
const LONG_ROUND = 3;
const MOST = 2;

function claims({ moves }: ShowdownJson): number {
  return moves.filter(({ type }) => type === "claim" || type === "pass").length;
}

/** They rest on the cups that were lifted, which the whole table saw. */
export function stories(table: HandTable, showdowns: ShowdownJson[]): string[] {
  const { rules } = table;
  const doubted = showdowns.flatMap(({ claim, dice, verdict }) =>
    claim && dice ? [{ ...claim, verdict, held: handIn(rules, dice) }] : [],
  );
  const bluff = firstWithMost(
    doubted.filter(({ verdict }) => verdict === "false"),
    ({ hand, held }) => rankOf(rules, hand) - rankOf(rules, held),
  );
  // Nobody is impressed by the lowest third of the ladder.
  const high = ladderOf(rules).length / 3;
  const truth = firstWithMost(
    doubted.filter(({ verdict, hand }) => verdict === "true" && rankOf(rules, hand) >= high),
    ({ hand }) => rankOf(rules, hand),
  );
  const longest = firstWithMost(showdowns, claims);
  const told = (key: string, { player, hand, held }: (typeof doubted)[number]): string =>
    t(key, {
      name: nameOf(table, player),
      claim: handWords(rules, hand),
      found: handWords(rules, held),
    });
  const long = longest && showdowns.length > 1 && claims(longest) >= LONG_ROUND;
  return [
    bluff && told("hand-story.bluff", bluff),
    truth && told("hand-story.truth", truth),
    long && t("hand-story.longest", { round: longest.round, count: claims(longest) }),
  ]
    .filter((story) => typeof story === "string")
    .slice(0, MOST);
}
