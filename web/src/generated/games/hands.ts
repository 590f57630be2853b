// Written by `make generate`. Do not edit.
export type Shape = Rules | ViewJson | Rerolled | Aids;

export interface Rules {
  hands: "mia" | "poker";
  lives: number;
  ties: boolean;
  pass_unseen: boolean;
  top_hand: "double" | "plain";
  specials: boolean;
  next_starter: "loser" | "winner";
  seating: "joined" | "roll";
  first_player: "first-seat" | "highest-roll";
  forfeit: string;
}
export interface ViewJson {
  player: number | null;
  step: number;
  phase: "answer" | "claim" | "over" | "roll";
  round: number;
  order: number[];
  direction: -1 | 1;
  lives: number[];
  to_roll: number[];
  draws: number[][][];
  seating_draws: number;
  turn: number | null;
  winner: number | null;
  claim: ClaimJson | null;
  dice: number[] | null;
  moves: MoveJson[];
  last: ShowdownJson | null;
  legal: LegalJson;
  hands: "mia" | "poker";
  places: (number | null)[];
}
export interface ClaimJson {
  player: number;
  hand: number[];
}
export interface MoveJson {
  type: "accept" | "claim" | "concede" | "doubt" | "pass" | "reroll" | "show";
  player: number;
  hand?: number[];
  dice?: number[];
  count?: number;
}
export interface ShowdownJson {
  round: number;
  call: "concede" | "doubt" | "show";
  caller: number;
  claim: ClaimJson | null;
  dice: number[] | null;
  verdict: "conceded" | "false" | "reverse" | "social" | "true";
  changes: number[];
  moves: MoveJson[];
}
export interface LegalJson {
  least: number[] | null;
  can: string[];
}
export interface Rerolled {
  count: number;
}
export interface Aids {
  bars: {
    [k: string]: string;
  };
  held: number[] | null;
  can_skip: boolean;
  made_for_you: MadeForYou | null;
}
export interface MadeForYou {
  haste: "away" | "clock" | "nudge";
  step: number;
  move: MoveJson;
}
