import { stored } from "../../../browser/storage";
import { fairDice } from "../../../cup/fair-dice";
import { oneMore, type Rolls } from "../../../cup/roll-count";

export const MOST_DICE = 20;

export interface CupState extends Rolls {
  /** How many dice the player started with, and how many they hold. */
  start: number;
  count: number;
  /** The latest roll, whole: a die that is dropped and taken back keeps its face. */
  faces: number[];
  banknote: boolean;
}

export const cup = stored<CupState>("cup", {
  start: 5,
  count: 5,
  faces: [],
  banknote: false,
  rolls: 0,
  rolledAt: 0,
});

function deal(changes: Partial<CupState>): void {
  cup.value = { ...cup.value, ...changes, ...oneMore(cup.value) };
}

export function roll(): void {
  deal({ faces: fairDice(cup.value.count), banknote: false });
}

/** The faces in a serial number, whatever letters and spaces stand among them. A 0 is face 10. */
export function serialFaces(typed: string): number[] {
  return (typed.normalize("NFKC").match(/\d/g) ?? []).map((digit) => Number(digit) || 10);
}

/** Digits that were struck off the last banknote stay struck off the next. */
export function struckOff(): number {
  const { banknote, start, count } = cup.value;
  return banknote ? start - count : 0;
}

export function takeBanknote(faces: number[]): void {
  deal({ faces, banknote: true, start: faces.length, count: faces.length - struckOff() });
}

export function changeCount(by: number): void {
  cup.value = { ...cup.value, count: cup.value.count + by };
}

export function startWith(dice: number): void {
  cup.value = { ...cup.value, start: dice, count: dice, faces: [], banknote: false };
}
