// Where seats of one size go round a table, and the room that they leave in its middle.
// Points are measured in pixels from the middle of the room.

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Outline {
  room: Size;
  seat: Size;
  /** From 0 for square corners to 1 for an oval. */
  roundness: number;
  /** A horseshoe is open at the bottom, where the reader sits outside it. */
  horseshoe: boolean;
}

const POINTS_A_SEAT = 24;
const HALVINGS = 10;
/** The table's top edge runs about this far down the seats that stand on it. */
const RIM = 0.45;

function reach({ room, seat }: Outline): Point {
  return { x: (room.width - seat.width) / 2, y: (room.height - seat.height) / 2 };
}

/** The radii of the corners that the seats' centres follow. */
export function corners(outline: Outline): Point {
  const { x, y } = reach(outline);
  const down = outline.horseshoe ? 1.5 * y : y;
  const radius = 1.3 * Math.min(x, down);
  return {
    x: outline.roundness * Math.min(x, radius),
    y: outline.roundness * Math.min(down, radius),
  };
}

/** The left half of the table's edge, from the bottom to the top. */
function leftEdge(outline: Outline): Point[] {
  const [{ x, y }, radius] = [reach(outline), corners(outline)];
  const corner = (centre: number, from: number): Point[] =>
    Array.from({ length: 9 }, (_, step) => from + (step * Math.PI) / 16).map((angle) => ({
      x: radius.x - x - radius.x * Math.sin(angle),
      y: centre + radius.y * Math.cos(angle),
    }));
  const bottom = outline.horseshoe ? [{ x: -x, y }] : [{ x: 0, y }, ...corner(y - radius.y, 0)];
  const turns = [...bottom, ...corner(radius.y - y, Math.PI / 2), { x: 0, y: -y }];
  return turns.flatMap((from, index) => {
    const to = turns[index + 1] ?? from;
    const steps = Math.ceil(apart(from, to, outline.seat) * POINTS_A_SEAT) || 1;
    return Array.from({ length: steps }, (_, step) => ({
      x: from.x + ((to.x - from.x) * step) / steps,
      y: from.y + ((to.y - from.y) * step) / steps,
    }));
  });
}

/** In seats. Two that are less than 1 apart overlap. */
function apart(one: Point, other: Point, seat: Size): number {
  return Math.max(Math.abs(one.x - other.x) / seat.width, Math.abs(one.y - other.y) / seat.height);
}

function mirrored({ x, y }: Point): Point {
  return { x: -x, y };
}

/** Clockwise from the bottom, evenly spaced, or null if that many do not fit. */
export function placesFor(outline: Outline, count: number): Point[] | null {
  const { seat, horseshoe, room } = outline;
  if (seat.width > room.width || seat.height > room.height) return null;
  const edge = leftEdge(outline);
  const [bottom = { x: 0, y: 0 }, top = bottom] = [edge[0], edge.at(-1)];
  const others = horseshoe ? count : count - 1;

  const spaced = (gap: number): Point[] | null => {
    const left: Point[] = [];
    for (const point of edge) {
      const wanted = horseshoe && !left.length ? (gap - 1) * 0.6 : gap;
      if (
        left.length < Math.floor(others / 2) &&
        apart(left.at(-1) ?? bottom, point, seat) >= wanted
      )
        left.push(point);
    }
    if (left.length < Math.floor(others / 2)) return null;
    const last = left.at(-1);
    if (last && apart(last, others % 2 ? top : mirrored(last), seat) < gap) return null;
    const right = left.map(mirrored).reverse();
    return [...(horseshoe ? [] : [bottom]), ...left, ...(others % 2 ? [top] : []), ...right];
  };

  let best = spaced(1);
  let [fits, tooWide] = [1, edge.length / POINTS_A_SEAT];
  for (let halving = 0; best && halving < HALVINGS; halving++) {
    const gap = (fits + tooWide) / 2;
    const tried = spaced(gap);
    if (tried) [best, fits] = [tried, gap];
    else tooWide = gap;
  }
  const touches = (point: Point, index: number, all: Point[]): boolean =>
    all.slice(0, index).some((other) => apart(point, other, seat) < 0.999);
  return best?.some(touches) ? null : best;
}

/** The rectangle between the seats that holds the largest copy of `shape`, and that copy's scale. */
export function middleOf(
  { room, seat }: Outline,
  places: Point[],
  shape: Size,
): Size & { top: number; scale: number } {
  const inner = (place: Point): number => Math.abs(place.x) - seat.width / 2;
  const rim = RIM * seat.height;
  const candidates = [room.width / 2, ...places.map(inner)].map((half) => {
    const inTheWay = places.filter((place) => inner(place) < half).map(({ y }) => y);
    const above = inTheWay.filter((y) => y <= 0).map((y) => y + seat.height / 2);
    const below = inTheWay.filter((y) => y > 0).map((y) => y - seat.height / 2);
    const top = Math.max(rim - room.height / 2, ...above);
    const [width, height] = [2 * half, Math.min(room.height / 2, ...below) - top];
    return { top, width, height, scale: Math.min(width / shape.width, height / shape.height) };
  });
  return candidates.reduce((best, each) => (each.scale > best.scale ? each : best));
}
