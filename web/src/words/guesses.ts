import type { TableMessage } from "../generated/protocol";
import { t } from ".";
import { nameOf } from "./players";

const NAMED = 3;

function listed(table: TableMessage, players: number[]): string {
  const names = players.slice(0, NAMED).map((player) => nameOf(table, player));
  const more = players.length - NAMED;
  return more > 0 ? t("and-more", { names: names.join(", "), more }) : names.join(", ");
}

/** Who has the most right guesses in this game, if anybody has one. */
export function bestGuesserWords(table: TableMessage): string {
  const { right = [], scored = [] } = table.guesses ?? {};
  const most = Math.max(0, ...right);
  const ahead = [...right.keys()].filter((player) => right[player] === most);
  const tries = Math.min(...ahead.map((player) => scored[player] ?? 0));
  const best = ahead.filter((player) => scored[player] === tries);
  const names = listed(table, best);
  return most ? t("best-guesser", { names, count: best.length, right: most, scored: tries }) : "";
}

/** What came of the guesses at the claim whose cups have just been lifted. */
export function guessWords(table: TableMessage): string {
  const last = table.guesses?.last ?? [];
  if (!last.length) return "";
  const right = last.filter((guess) => guess.right).map((guess) => guess.player);
  const told = right.length ? t("guessed", { names: listed(table, right) }) : t("guessed.nobody");
  return `${told} ${bestGuesserWords(table)}`;
}
