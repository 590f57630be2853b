// The judge's figures, which are alike in every game. Only the moves are a game's own.

import type { ComponentChild } from "preact";

export interface Prospect<Move = object> {
  /** Null for letting an offer go. */
  move: Move | null;
  loss: number;
  risk: number;
  at_once: number;
}

export interface Contrast<Move = object> {
  better: Prospect<Move>;
  worse: Prospect<Move>;
  why: string;
}

export interface JudgedMove {
  event: number;
  move: { player: number };
  cost: number | null;
  prospects: Prospect[];
  contrast: Contrast | null;
}

export interface Grade {
  accuracy: number | null;
  mistakes: number;
  fortune: string | null;
}

/** What the coach has to be able to say and draw of a game's moves, under one set of rules. */
export interface Teller<Move = object> {
  forLives: boolean;
  /** As the subject of a sentence. */
  named(move: Move): string;
  drawn(move: Move): ComponentChild;
}
