import type { MoveJson, Rules } from "../../../generated/games/dudo";
import { t } from "../../../words";

type Pieces = Rules["pieces"];

/** A face as the catalogs select on it. */
export function faceKey(pieces: Pieces, face: number): number | "star" | "nought" {
  if (pieces === "stars" && face === 1) return "star";
  return pieces === "banknotes" && face === 10 ? "nought" : face;
}

export function bidWords(pieces: Pieces, quantity: number, face: number): string {
  return t("bid", { quantity, face: faceKey(pieces, face) });
}

export function facesWords(pieces: Pieces, faces: number[]): string {
  return faces.map((face) => t("face", { face: faceKey(pieces, face) })).join(", ");
}

export function countKey(pieces: Pieces): string {
  return pieces === "banknotes" ? "digit-count" : "dice-count";
}

export function countWords(pieces: Pieces, count: number): string {
  return t(countKey(pieces), { count });
}

export function moveWords(rules: Rules, move: Omit<MoveJson, "player">): string {
  switch (move.type) {
    case "bid": {
      const bid = bidWords(rules.pieces, move.quantity ?? 0, move.face ?? 0);
      return move.show ? t("bid-showing", { bid, dice: facesWords(rules.pieces, move.show) }) : bid;
    }
    case "pass":
      return t(rules.passing === "paso" ? "paso" : "passed");
    case "palifico":
      return t(move.play ? "palifico-choice.yes" : "palifico-choice.no");
    case "reroll":
      return t("rerolled");
    default:
      return t(move.type);
  }
}
