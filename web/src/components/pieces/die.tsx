import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Pieces } from "./set";

interface Props {
  /** Null for a die whose face is not known. */
  face: number | null;
}

/** A picture only: whatever holds it gives the words. */
export function Die({ face }: Props): JSX.Element {
  const { material, corner, mark } = useContext(Pieces);
  return (
    <svg class={`die ${material}`} viewBox="0 0 100 100" aria-hidden="true">
      <rect class="edge" y="6" width="100" height="94" rx={corner} />
      <rect class="top" width="100" height="96" rx={corner} />
      {mark(face)}
    </svg>
  );
}

export function sorted(faces: number[]): number[] {
  return [...faces].sort((one, other) => one - other);
}

export function Dice({
  faces,
  lit,
}: {
  faces: number[];
  lit?: (face: number, place: number) => boolean;
}): JSX.Element {
  return (
    <span class="dice" role="img" aria-label={faces.map(useContext(Pieces).faceWords).join(", ")}>
      {faces.map((face, index) => (
        <span key={index} class={lit?.(face, index) ? "lit" : undefined}>
          <Die face={face} />
        </span>
      ))}
    </span>
  );
}
