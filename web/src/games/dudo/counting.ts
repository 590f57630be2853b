import type { LivesProps } from "../../components/lives";
import type { Rules, ShowdownJson, ViewJson } from "../../generated/games/dudo";

/** Whether a die lights up for a bid on that face. */
export function countsFor(die: number, face: number, wild: boolean): boolean {
  return die === face || (wild && die === 1);
}

export function totalDice(view: ViewJson): number {
  return view.counts.reduce((sum, count) => sum + count, 0);
}

/** Whether a bid on ones has ended their being jokers in this round. */
export function isTamed(rules: Rules, round: { wild: boolean; palifico: boolean }): boolean {
  return rules.wild_ones && !round.palifico && !round.wild;
}

/** What each player had to lose at a showdown, and how that changed: lives, or else dice. */
export function stakesOf(showdown: ShowdownJson): { had: number[]; changes: number[] } {
  return {
    had: showdown.lives ?? showdown.dice.map((dice) => dice.length),
    changes: showdown.life_changes ?? showdown.changes,
  };
}

/** How many hearts are drawn, empty or not, for a player who has no more. */
export function heartsOf(rules: Rules): number {
  return rules.lost_dice_on_table ? rules.lives : 0;
}

export function livesOf(rules: Rules, view: ViewJson, player: number): LivesProps | undefined {
  return view.lives ? { left: view.lives[player] ?? 0, of: heartsOf(rules) } : undefined;
}
