import type { MoveJson, Rules, ShowdownJson } from "../../../generated/games/dudo";
import { t } from "../../../words";
import { firstWithMost } from "../../../words/most";
import { nameOf } from "../../../words/players";
import { countsFor, isTamed } from "../counting";
import type { DudoTable } from "../shapes";
import { bidWords } from "./moves";

/** A round with fewer bids than this is not worth a word. */
const LONG_ROUND = 3;

interface Bluff {
  player: number;
  quantity: number;
  face: number;
  count: number;
}

function isBid(move: MoveJson): boolean {
  return move.type === "bid";
}

/** The false bids that somebody raised. One made before a re-roll was about other dice. */
function bluffsThatLived(rules: Rules, showdown: ShowdownJson): Bluff[] {
  const { moves, dice } = showdown;
  const tamedAt = isTamed(rules, showdown) ? moves.findIndex((move) => move.face === 1) : 0;
  const rolled = moves.map((move) => move.type === "reroll" || move.show !== undefined);
  const raised = moves
    .slice(Math.max(rolled.lastIndexOf(true), 0))
    .filter(isBid)
    .slice(0, -1);
  return raised
    .map((bid) => {
      const { player, quantity = 0, face = 0 } = bid;
      const wild = showdown.wild || moves.indexOf(bid) < tamedAt;
      const count = dice.flat().filter((die) => countsFor(die, face, wild)).length;
      return { player, quantity, face, count };
    })
    .filter(({ quantity, count }) => count < quantity);
}

export function stories(table: DudoTable, showdowns: ShowdownJson[]): string[] {
  const told = [];
  const bluffs = showdowns.flatMap((showdown) => bluffsThatLived(table.rules, showdown));
  const bluff = firstWithMost(bluffs, ({ quantity, count }) => quantity - count);
  if (bluff) {
    const bid = bidWords(table.rules.pieces, bluff.quantity, bluff.face);
    told.push(t("boldest-bluff", { name: nameOf(table, bluff.player), bid, count: bluff.count }));
  }
  const bids = ({ moves }: ShowdownJson): number => moves.filter(isBid).length;
  const longest = firstWithMost(showdowns, bids);
  if (longest && showdowns.length > 1 && bids(longest) >= LONG_ROUND)
    told.push(t("longest-round", { round: longest.round, count: bids(longest) }));
  return told;
}
