// Written by `make generate`. Do not edit.
export type Shape = JudgedAnswer | Accuracies | Lessons | PuzzleAnswer | LookedBack;

export interface JudgedAnswer {
  progress: number;
  review?: {} | null;
}
export interface Accuracies {
  games: {
    [k: string]: (number | null)[];
  };
  waiting: number;
}
export interface Lessons {
  tells: Tell[];
  mistakes: Mistake[];
}
export interface Tell {
  habit: string;
  side: "often" | "seldom";
  times: number;
  cases: number;
}
export interface Mistake {
  game: string;
  event: number;
}
export interface PuzzleAnswer {
  puzzle: Puzzle;
  of?: number;
}
export interface Puzzle {
  format: string;
  preset: string;
  changes: {
    [k: string]: boolean | number | string;
  };
  players: string[];
  view: {};
  cups: number[][];
  prospects: unknown[];
  whys: (string | null)[];
  difficulty?: ("easy" | "hard" | "medium") | null;
}
export interface LookedBack {
  contrast: {} | null;
}
