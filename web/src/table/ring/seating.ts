import { useMemo } from "preact/hooks";
import type { Table } from "../../games/kind";
import { type Arrangement, arranged, mostOf, type Needs } from "./arrangement";
import type { Point, Size } from "./places";

export interface Wishes {
  table: Table;
  /** Whether the reader has a seat in the ring, rather than their own cup below it. */
  withReader: boolean;
  /** The player who must be in sight, where not everyone can be. */
  focus: number | null;
  dice: number;
  lifted: boolean;
  middle: Size;
  isOut: (player: number) => boolean;
}

export interface Seating extends Arrangement {
  seated: Map<number, Point>;
  /** How many who are still in have no room. */
  unseen: number;
}

const NAME_PADDING = 1;
const ruler = document.createElement("canvas").getContext("2d");

function widthOf(name: string): number {
  if (!ruler) return 0;
  ruler.font = "600 95px system-ui, sans-serif";
  return ruler.measureText(name).width / 100 + NAME_PADDING;
}

/** Who sits where, clockwise from the reader. In a crowd, those who are out make room first. */
export function useSeating(wishes: Wishes, room: Size, roomy: boolean): Seating {
  const { table, withReader, focus, dice, lifted, middle, isOut } = wishes;
  const { order = [], player: reader = null } = table.view ?? {};
  const own = Math.max(order.indexOf(reader ?? -1), 0);
  const all = [...order.slice(own), ...order.slice(0, own)];
  const [horseshoe, vacant] = [!withReader && !roomy, !withReader && roomy];
  const [bottom, everyone] = [all.slice(0, horseshoe ? 0 : 1), all.slice(1)];
  const stillIn = everyone.filter((player) => !isOut(player));

  const names = table.players.map(({ name }) => name);
  const name = useMemo(() => Math.max(...names.map(widthOf)), [names.join()]);
  const rem = useMemo(
    () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
    [room],
  );
  const needs: Omit<Needs, "seats"> = { room, rem, horseshoe, vacant, dice, lifted, name, middle };
  const arrangement = useMemo(
    () =>
      arranged({ ...needs, seats: bottom.length + everyone.length }) ??
      mostOf({ ...needs, seats: bottom.length + stillIn.length }),
    [JSON.stringify(needs), everyone.length, stillIn.length],
  );

  const free = arrangement.places.length - bottom.length;
  const others = free < everyone.length ? stillIn : everyone;
  // A page at a time, so that the seats do not shift with every turn.
  const page = Math.floor(Math.max(others.indexOf(focus ?? -1), 0) / Math.max(free, 1));
  const first = Math.min(page * free, others.length - free);
  const players = [...bottom, ...others.slice(first, first + free)];
  const seated = new Map(arrangement.places.map((place, index) => [players[index] ?? -1, place]));
  if (!withReader) seated.delete(reader ?? -1);
  return { ...arrangement, seated, unseen: others.length - Math.max(free, 0) };
}
