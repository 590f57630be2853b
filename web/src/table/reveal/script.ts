import type { Settings } from "../../generated/protocol";

/** A showdown's length in milliseconds, at any size of table. */
const LENGTHS: Record<Settings["pace"], number> = { slow: 4_000, normal: 4_000, fast: 2_400 };

/** As shares of that length. The last cup keeps everyone waiting. */
const FIRST_CUP = 0.17;
const OTHER_CUPS = 0.36;
const LAST_CUP = 0.62;
const LIFTING = 0.06;
const ALL_DICE_LEAVE = 0.08;
const FLIGHT = 0.08;
const VERDICT = 0.86;
/** With nothing to find out, a showdown takes this much of its length. */
const BRIEF = 0.35;

export interface Script {
  length: number;
  /** In order: when each cup lifts, and when each of its dice that count sets off. */
  cups: { player: number; at: number; dice: number[] }[];
  flight: number;
  verdict: number;
}

/** `cups` are the players in the order of lifting, each with how many of their dice count. */
export function scriptOf(pace: Settings["pace"], cups: [number, number][], brief = false): Script {
  const length = LENGTHS[pace] * (brief ? BRIEF : 1);
  const others = cups.length - 1;
  const lifted = (index: number): number =>
    index < others ? FIRST_CUP + (OTHER_CUPS * index) / others : others ? LAST_CUP : LAST_CUP / 2;
  return {
    length,
    cups: cups.map(([player, counting], index) => ({
      player,
      at: length * lifted(index),
      dice: Array.from(
        { length: counting },
        (_, die) => length * (lifted(index) + LIFTING + (ALL_DICE_LEAVE * die) / counting),
      ),
    })),
    flight: length * FLIGHT,
    verdict: length * VERDICT,
  };
}
