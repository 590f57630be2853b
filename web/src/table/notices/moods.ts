import type { Table } from "../../games/kind";
import type { Emotion } from "./reactions";

/** A bot shows what it feels one time in this many. */
const NOW_AND_THEN = 3;
const AT_ONCE = 2;

function scrambled(text: string): number {
  let hash = 0;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1) >>> 7;
  return hash;
}

/**
 * Which bots react, of those that have cause to. It follows from the game's id and its step, so
 * every screen shows the same, and no hidden die has a part in it.
 */
export function botsMoods(
  table: Table,
  feels: (player: number) => Emotion | undefined,
): Map<number, Emotion> {
  const moods = table.players.flatMap((member, player): [number, Emotion][] => {
    const emotion = member.level && feels(player);
    const shows = scrambled(`${player} ${table.view?.step} ${table.game_id}`) % NOW_AND_THEN === 0;
    return emotion && shows ? [[player, emotion]] : [];
  });
  return new Map(moods.slice(0, AT_ONCE));
}
