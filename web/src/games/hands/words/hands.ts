import { t } from "../../../words";
import { type Hand, type Ranking, rungOf } from "../ladder";
import { piecesOf } from "../pieces/poker";
import type { Move } from "../shapes";

/** A hand's name, as it stands in the middle of a sentence. */
export function handWords(rules: Ranking, hand: Hand | null | undefined): string {
  const rung = rungOf(rules, hand);
  if (!rung) return t("hand-nothing");
  const shape = rung.shape === "mia" && rules.specials ? "mexicali" : rung.shape;
  return t(`hand-${shape}`, { first: rung.first, second: rung.second });
}

/** Dice one by one. */
export function diceWords(rules: Ranking, dice: number[]): string {
  return dice.map(piecesOf(rules).faceWords).join(", ");
}

/** A move that has been made, in a word or two. */
export function moveWords(rules: Ranking, move: Move): string {
  if (move.type === "claim") return handWords(rules, move.hand);
  return t(`hand-move.${move.type}`, { count: move.count ?? move.dice?.length ?? 0 });
}
