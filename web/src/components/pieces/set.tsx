import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { IVORY } from "./ivory";

/** What a table's dice and cups look like. */
export interface PieceSet {
  /** The class of a die, and the radius of its corners. */
  material: string;
  corner: number;
  /** What is drawn on a die. The face is null where it is not known. */
  mark: (face: number | null) => JSX.Element;
  faceWords: (face: number) => string;
  Cup: () => JSX.Element;
}

export const Pieces = createContext<PieceSet>(IVORY);

/** What hides a player's dice. */
export function Cup(): JSX.Element {
  const pieces = useContext(Pieces);
  return <pieces.Cup />;
}
