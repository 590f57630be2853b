import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Rules } from "../generated/protocol";
import { faceKey, facesWords } from "../words/game";

export const Pieces = createContext<Rules["pieces"]>("dice");

const CORNERS = "M28 28h0M72 72h0M72 28h0M28 72h0";
const PIPS = [
  "M50 50h0",
  "M29 71h0M71 29h0",
  "M27 73h0M50 50h0M73 27h0",
  CORNERS,
  `${CORNERS}M50 50h0`,
  "M29 25h0M29 50h0M29 75h0M71 25h0M71 50h0M71 75h0",
];
const STAR = "M50 13l11 24 26 3-20 17 6 26-23-13-23 13 6-26-20-17 26-3z";

interface Props {
  /** Null for a die whose face is not known. */
  face: number | null;
}

/** A picture only: whatever holds it gives the words. */
export function Die({ face }: Props): JSX.Element {
  const pieces = useContext(Pieces);
  const paper = pieces === "banknotes";
  return (
    <svg class={`die ${paper ? "paper" : "ivory"}`} viewBox="0 0 100 100" aria-hidden="true">
      <rect class="edge" y="6" width="100" height="94" rx={paper ? 6 : 20} />
      <rect class="top" width="100" height="96" rx={paper ? 6 : 20} />
      <Mark face={face} pieces={pieces} />
    </svg>
  );
}

function Mark({ face, pieces }: Props & { pieces: Rules["pieces"] }): JSX.Element {
  const key = face && faceKey(pieces, face);
  const pips = face && pieces !== "banknotes" && PIPS[face - 1];
  if (key === "star") return <path class="star" d={STAR} />;
  if (pips) return <path class={face === 1 ? "pips ace" : "pips"} d={pips} />;
  return (
    <text x="50" y="72" class={face ? "numeral" : "numeral unknown"}>
      {key === "nought" ? 0 : (face ?? "?")}
    </text>
  );
}

export function sorted(faces: number[]): number[] {
  return [...faces].sort((one, other) => one - other);
}

/** Whether a die lights up for a bid on that face. */
export function countsFor(die: number, face: number, wild: boolean): boolean {
  return die === face || (wild && die === 1);
}

export function Dice({
  faces,
  lit,
}: {
  faces: number[];
  lit?: (face: number, place: number) => boolean;
}): JSX.Element {
  return (
    <span class="dice" role="img" aria-label={facesWords(useContext(Pieces), faces)}>
      {faces.map((face, index) => (
        <span key={index} class={lit?.(face, index) ? "lit" : undefined}>
          <Die face={face} />
        </span>
      ))}
    </span>
  );
}

export function DrawnBid({ quantity, face }: { quantity: number; face: number }): JSX.Element {
  return (
    <span class="drawn-bid" aria-hidden="true">
      {quantity}
      <span class="times">×</span>
      <Die face={face} />
    </span>
  );
}
