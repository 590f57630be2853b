import { stored } from "../browser/storage";
import type { Table } from "../games/kind";
import { isRunning } from "../table/members";

/** As many as the server tells of at once. */
const KEPT = 50;

/** This browser's games, the latest first: each one's id, and the reader's player if they had one. */
export const played = stored<[string, number | null][]>("played", []);

export function playerIn(game: string): number | null {
  return played.value.find(([id]) => id === game)?.[1] ?? null;
}

export function notePlayed(table: Table): void {
  const { game_id: game, view } = table;
  const known = played.peek().some(([id]) => id === game);
  // Someone who only keeps a scorepad's score has a part in its game too.
  const part = table.kind.pad ? table.you : view?.player;
  if (game && view && part !== null && isRunning(table) && !known)
    played.value = [[game, view.player], ...played.peek().slice(0, KEPT - 1)];
}
