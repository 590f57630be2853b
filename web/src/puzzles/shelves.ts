import { ask, gameRoute } from "../api";
import { stored } from "../browser/storage";
import type { Mistake, PuzzleAnswer } from "../generated/coach";

export const SHELVES = ["daily", "easy", "medium", "hard", "own"] as const;

export type Shelf = (typeof SHELVES)[number];

const MOST_KEPT = 2_000;

/** The routes of the puzzles that the reader has tried, and whether they found the best move. */
const attempts = stored<[string, boolean][]>("puzzles", []);

export function noteAttempt(route: string, solved: boolean): void {
  if (!wasTried(route))
    attempts.value = [...attempts.peek(), [route, solved] as [string, boolean]].slice(-MOST_KEPT);
}

export function wasTried(route: string): boolean {
  return attempts.peek().some(([tried]) => tried === route);
}

export function score(): { solved: number; tried: number } {
  const all = attempts.value;
  return { solved: all.filter(([, solved]) => solved).length, tried: all.length };
}

/** By the reader's own calendar, so that it changes at their midnight. */
export function dailyRoute(): string {
  const now = new Date();
  const day = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
  return `/api/puzzles/daily?date=${day.toISOString().slice(0, 10)}`;
}

export function stockRoute(game: string, difficulty: Shelf, number: number): string {
  return `/api/puzzles?game=${game}&difficulty=${difficulty}&number=${number}`;
}

export function mistakeRoute({ game, event }: Mistake): string {
  return `${gameRoute(game)}/puzzle?event=${event}`;
}

export async function puzzleAt(route: string): Promise<PuzzleAnswer & { route: string }> {
  return { ...(await ask<PuzzleAnswer>(route)), route };
}
