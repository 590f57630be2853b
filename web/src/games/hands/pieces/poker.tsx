import type { JSX } from "preact";
import { IVORY, numeral } from "../../../components/pieces/ivory";
import type { PieceSet } from "../../../components/pieces/set";
import { t } from "../../../words";
import type { Ranking } from "../ladder";

/** From the nine to the ace: each rank's strokes, and what is filled in over or under them. */
const RANKS = [
  { name: "nine", strokes: "M67 37a17 17 0 1 0-34 0 17 17 0 1 0 34 0v15q0 25-28 25" },
  { name: "ten", strokes: "M17 32l13-10v55M65 21a15 28 0 1 0 .1 0z" },
  {
    name: "jack",
    strokes: "M59 42v25a13 13 0 0 1-26 2",
    filled: "M33 31q2-15 24-14 17 1 19 14zM56 19Q38 19 24 7q25-3 32 12z",
  },
  {
    name: "queen",
    strokes: "M50 42a19 19 0 1 0 .1 0zM57 68l15 15",
    filled: "M28 31q22-14 44 0zM50 7a6 6 0 1 0 .1 0zM33 13a5 5 0 1 0 .1 0zM67 13a5 5 0 1 0 .1 0z",
  },
  {
    name: "king",
    strokes: "M35 44v37M65 45 37 65M49 58l18 23",
    filled: "M30 29 26 9l13 9L50 6l11 12 13-9-4 20z",
  },
  {
    name: "ace",
    strokes: "M38 63 50 32l12 31M43 54h14",
    filled:
      "M50 5C39 22 10 37 10 58c0 17 22 22 35 12q-1 12-9 19h28q-8-7-9-19c13 10 35 5 35-12C90 37 61 22 50 5z",
  },
];

function mark(face: number | null): JSX.Element {
  const rank = RANKS[(face ?? 0) - 1];
  if (!rank) return numeral(null);
  return (
    <g class={`rank rank-${rank.name}`}>
      {rank.filled && <path d={rank.filled} />}
      <path class="letter" d={rank.strokes} />
    </g>
  );
}

const POKER: PieceSet = { ...IVORY, mark, faceWords: (face) => t("poker-die", { face }) };

/** For a `Pieces.Provider`. At a table there is one already. */
export function piecesOf({ hands }: Pick<Ranking, "hands">): PieceSet {
  return hands === "poker" ? POKER : IVORY;
}
