import type { JSX } from "preact";
import { IVORY, numeral } from "../../components/pieces/ivory";
import type { PieceSet } from "../../components/pieces/set";
import type { Rules } from "../../generated/games/dudo";
import { facesWords } from "./words/moves";

const STAR = "M50 13l11 24 26 3-20 17 6 26-23-13-23 13 6-26-20-17 26-3z";

function FoldedBanknote(): JSX.Element {
  return (
    <svg class="cup" viewBox="0 0 100 100" aria-hidden="true">
      <rect x="8" y="20" width="86" height="68" rx="4" fill="#0005" />
      <rect x="5" y="16" width="90" height="68" rx="4" fill="#cfdcb8" />
      <rect x="11" y="22" width="78" height="56" fill="none" stroke="#5d7a52" stroke-width="2" />
      <path d="M15 30h10m50 0h10M15 70h10m50 0h10" stroke="#5d7a52" stroke-width="6" />
      <ellipse cx="50" cy="52" rx="24" ry="23" fill="#31492d" />
    </svg>
  );
}

export const PIECES: Record<Rules["pieces"], PieceSet> = {
  dice: IVORY,
  stars: {
    ...IVORY,
    mark: (face) => (face === 1 ? <path class="star" d={STAR} /> : IVORY.mark(face)),
    faceWords: (face) => facesWords("stars", [face]),
  },
  banknotes: {
    material: "paper",
    corner: 6,
    mark: (face) => numeral(face === 10 ? 0 : face),
    faceWords: (face) => facesWords("banknotes", [face]),
    Cup: FoldedBanknote,
  },
};
