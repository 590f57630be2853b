import type { JSX } from "preact";
import { t } from "../../words";
import type { PieceSet } from "./set";

const CORNERS = "M28 28h0M72 72h0M72 28h0M28 72h0";
const PIPS = [
  "M50 50h0",
  "M29 71h0M71 29h0",
  "M27 73h0M50 50h0M73 27h0",
  CORNERS,
  `${CORNERS}M50 50h0`,
  "M29 25h0M29 50h0M29 75h0M71 25h0M71 50h0M71 75h0",
];
export function numeral(shown: number | string | null): JSX.Element {
  return (
    <text x="50" y="72" class={shown === null ? "numeral unknown" : "numeral"}>
      {shown ?? "?"}
    </text>
  );
}

function pipsOrNumeral(face: number | null): JSX.Element {
  const pips = face && PIPS[face - 1];
  return pips ? <path class={face === 1 ? "pips ace" : "pips"} d={pips} /> : numeral(face);
}

function LeatherCup(): JSX.Element {
  return (
    <svg class="cup" viewBox="0 0 100 100" aria-hidden="true">
      <ellipse cx="52" cy="90" rx="44" ry="9" fill="#0005" />
      <path d="M23 13 13 82q37 20 74 0L77 13z" fill="#7b4420" />
      <path d="M23 13 13 82q6 3 13 5l6-74z" fill="#fff2" />
      <path d="m66 13 6 75q8-2 15-6L77 13z" fill="#0003" />
      <path class="band" d="m14.5 71-3.5 14q39 19 78 0l-3.5-14q-35.5 16-71 0z" />
      <ellipse cx="50" cy="13" rx="27" ry="7" fill="#96582c" stroke="#4a2610" stroke-width="2" />
      <path
        d="M17 66q33 15 66 0M24 22q26 10 52 0"
        fill="none"
        stroke="#e2b878"
        stroke-width="1.4"
        stroke-dasharray="3 3"
      />
    </svg>
  );
}

export const IVORY: PieceSet = {
  material: "ivory",
  corner: 20,
  mark: pipsOrNumeral,
  faceWords: (face) => t("face", { face }),
  Cup: LeatherCup,
};
