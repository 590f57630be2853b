// A cup that is handed round. It knows no players and no claims, which are spoken aloud.
//
//   empty ──roll──▶ held ──hand on──▶ handed ──lift──▶ lifted ──roll──▶ held
//   handed ──take──▶ held      handed ──pass──▶ handed      held ──show──▶ lifted
//
// Each step does nothing in any other phase, so a late tap or a second tab cannot repeat it.

import type { Signal } from "@preact/signals";
import { stored } from "../../../browser/storage";
import { fairDice } from "../../../cup/fair-dice";
import { oneMore, type Rolls } from "../../../cup/roll-count";
import { diceInCup, laidOut, type Ranking } from "../ladder";

/** What one player did with the cup, which everyone may know. */
export interface Turn {
  began: "rolled" | "taken" | "passed";
  rerolled?: number;
}

export interface CupState extends Rolls {
  phase: "empty" | "held" | "handed" | "lifted";
  dice: number[];
  /** Whether the holder has seen the dice as they are now. */
  looked: boolean;
  turns: Turn[];
  /** The cup of the round before, if it was lifted, and null if it ended unseen. */
  before?: number[] | null;
}

export type Step = (cup: CupState, rules: Ranking) => CupState;

const UNUSED: CupState = {
  phase: "empty",
  dice: [],
  looked: false,
  turns: [],
  rolls: 0,
  rolledAt: 0,
};

/** One for each size of cup, so that a change of game neither loses a round nor starts a count anew. */
export const CUPS: Record<Ranking["hands"], Signal<CupState>> = {
  mia: stored("cup-mia", UNUSED),
  poker: stored("cup-poker", UNUSED),
};

function rolled(cup: CupState, rules: Ranking, kept: number[] = []): CupState {
  const dice = laidOut([...kept, ...fairDice(diceInCup(rules) - kept.length)]);
  return { ...cup, ...oneMore(cup), phase: "held", dice, looked: false };
}

export function betweenRounds({ phase }: CupState): boolean {
  return phase === "empty" || phase === "lifted";
}

export function mayReroll({ phase, turns }: CupState, { hands }: Ranking): boolean {
  return hands === "poker" && phase === "held" && !turns.at(-1)?.rerolled;
}

export function isSpecial({ dice }: CupState): boolean {
  return ["31", "32"].includes(dice.join(""));
}

export const beginRound: Step = (cup, rules) => {
  if (!betweenRounds(cup)) return cup;
  const before = cup.phase === "lifted" ? cup.dice : cup.before;
  return { ...rolled(cup, rules), turns: [{ began: "rolled" }], before };
};

export const look: Step = (cup) => (cup.phase === "held" ? { ...cup, looked: true } : cup);

export function reroll(places: number[]): Step {
  return (cup, rules) => {
    const turn = cup.turns.at(-1);
    if (!turn || !places.length || !mayReroll(cup, rules)) return cup;
    const kept = cup.dice.filter((_, place) => !places.includes(place));
    const turns = [...cup.turns.slice(0, -1), { ...turn, rerolled: places.length }];
    return { ...rolled(cup, rules, kept), turns };
  };
}

export const handOn: Step = (cup) => (cup.phase === "held" ? { ...cup, phase: "handed" } : cup);

export const take: Step = (cup, rules) => {
  if (cup.phase !== "handed") return cup;
  if (rules.hands === "mia")
    return { ...rolled(cup, rules), turns: [...cup.turns, { began: "rolled" }] };
  return { ...cup, phase: "held", looked: false, turns: [...cup.turns, { began: "taken" }] };
};

export const pass: Step = (cup) =>
  cup.phase === "handed" ? { ...cup, turns: [...cup.turns, { began: "passed" }] } : cup;

export const lift: Step = (cup) => (cup.phase === "handed" ? { ...cup, phase: "lifted" } : cup);

export const show: Step = (cup) =>
  cup.phase === "held" && isSpecial(cup) ? { ...cup, phase: "lifted" } : cup;

/** Ends the round with the cup unlifted. */
export const concede: Step = (cup) =>
  cup.phase === "handed" ? { ...cup, phase: "empty", dice: [], turns: [], before: null } : cup;
