// Choosing how much of each seat to draw, and how large, so that all fit round the table.

import { middleOf, type Outline, type Point, placesFor, type Size } from "./places";

/** A full seat has a line for its status and its latest move. A small one has no name. */
export type Form = "full" | "named" | "small";

export interface Needs {
  room: Size;
  /** Pixels in a rem, which is larger on a screen that is further away. */
  rem: number;
  seats: number;
  horseshoe: boolean;
  /** Whether the bottom place is left empty, since the reader's own cup is just below it. */
  vacant: boolean;
  /** The most dice that a seat has in sight. Unless `lifted`, only a full seat makes room. */
  dice: number;
  lifted: boolean;
  /** The widest name, and what the middle of the table has to hold, in ems. */
  name: number;
  middle: Size;
}

export interface Arrangement {
  form: Form;
  /** A seat's font size, in pixels. */
  em: number;
  outline: Outline;
  places: Point[];
  middle: ReturnType<typeof middleOf>;
}

/** As `ring.css` draws them, in ems. `least` is the smallest font, in rems. */
const FORMS = {
  full: { width: 6.2, height: 5.6, said: 1.8, die: 1.4, columns: 5, least: 0.9 },
  named: { width: 5, height: 4.05, said: 0, die: 1.2, columns: 5, least: 0.76 },
  small: { width: 2.75, height: 2.55, said: 0, die: 1.3, columns: 3, least: 0.625 },
};
const LARGEST = 1.45;
const WIDEST_NAME = 8;
const SHRINK = 0.95;
const ROUNDNESS = [1, 0.7, 0.4, 0];
/** A round table is worth seats that are this much smaller. */
const WORTH_OF_ROUND = 0.3;

/** A small seat's face takes the place of its first die, and stands this much above the rest. */
const FACE_OVER_DICE = 0.6;

export function columnsOf(form: Form, dice: number): number {
  const cells = form === "small" ? dice + 1 : dice;
  return Math.min(cells, Math.max(FORMS[form].columns, Math.ceil(cells / 3)));
}

function sizeOf(form: Form, name: number, { dice, lifted }: Needs): Size {
  const { width, height, said, die } = FORMS[form];
  const least = Math.max(width, name);
  if (!dice || !(lifted || form === "full")) return { width: least, height: height + said };
  const columns = columnsOf(form, dice);
  const [cells, above] = form === "small" ? [dice + 1, FACE_OVER_DICE] : [dice, height];
  return {
    width: Math.max(least, columns * die + 0.2),
    height: above + Math.ceil(cells / columns) * die,
  };
}

function largest(needs: Needs, form: Form, name: number, roundness: number): Arrangement | null {
  const { room, rem, horseshoe } = needs;
  const size = sizeOf(form, name, needs);
  const least = FORMS[form].least * rem;
  for (let tried = LARGEST * rem; tried > least * SHRINK; tried *= SHRINK) {
    const em = Math.max(tried, least);
    const seat = { width: size.width * em, height: size.height * em };
    const outline = { room, seat, roundness, horseshoe };
    const places = placesFor(outline, needs.seats);
    const middle = places && middleOf(outline, places.slice(Number(needs.vacant)), needs.middle);
    if (middle && middle.scale >= em) return { form, em, outline, places, middle };
  }
  return null;
}

/** The most telling seats that fit, or null if even the smallest do not. */
export function arranged(needs: Needs): Arrangement | null {
  const name = Math.min(needs.name, WIDEST_NAME);
  const choices: [Form, number][] = [
    ["full", name],
    ["named", name],
    ["named", (name + FORMS.named.width) / 2],
    ["named", 0],
    ["small", 0],
  ];
  const worth = ({ em, outline }: Arrangement): number =>
    em * (1 + WORTH_OF_ROUND * outline.roundness);
  for (const [form, width] of choices) {
    const found = ROUNDNESS.flatMap((roundness) => largest(needs, form, width, roundness) ?? []);
    if (found.length)
      return found.reduce((best, each) => (worth(each) > worth(best) ? each : best));
  }
  return null;
}

/** As many of the seats as fit. With no room at all, the middle has the whole table. */
export function mostOf(needs: Needs): Arrangement {
  for (let seats = needs.seats; seats > 0; seats = Math.floor(seats * 0.85)) {
    const found = arranged({ ...needs, seats });
    if (found) return found;
  }
  const outline = { ...needs, seat: { width: 0, height: 0 }, roundness: 0 };
  const middle = middleOf(outline, [], needs.middle);
  return { form: "small", em: needs.rem, outline, places: [], middle };
}
