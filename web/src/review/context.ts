import { createContext } from "preact";
import type { Teller } from "../coach/shapes";
import type { Looks } from "../components/faces/face";

interface Reading {
  /** How each player looked, once that is known. */
  looks: (Looks & { bot: boolean })[];
  /** The reader's player, if they played it on this device. */
  reader: number | null;
  /** The share of the moves that have been judged. */
  progress: number;
  /** The game's own link. */
  link: string;
}

/** What the screen knows of the game under review, besides the review. */
export const ReadingOf = createContext<Reading>({ looks: [], reader: null, progress: 1, link: "" });

interface Opened {
  teller: Teller;
  /** The event of the move whose alternatives are in sight. */
  event: number | null;
  open(event: number | null): void;
}

export const OpenedMove = createContext<Opened | null>(null);
