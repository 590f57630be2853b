import type { ViewJson } from "../../generated/games/dudo";

/** Whether a die lights up for a bid on that face. */
export function countsFor(die: number, face: number, wild: boolean): boolean {
  return die === face || (wild && die === 1);
}

export function totalDice(view: ViewJson): number {
  return view.counts.reduce((sum, count) => sum + count, 0);
}
