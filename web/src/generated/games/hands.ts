// Written by `make generate`. Do not edit.
export type Shape = Rules | ViewJson | Rerolled | Aids | Advice | Review | OddsQuestion | OddsAnswer;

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
  hints: Hints | null;
  can_skip: boolean;
  made_for_you: MadeForYou | null;
}
export interface Hints {
  standing: number | null;
  beating: number | null;
  showing: number | null;
  aim: number[] | null;
  rerolls: RerollOdds[];
  topping: number[];
}
export interface RerollOdds {
  dice: number[];
  chance: number;
  enough: number;
}
export interface MadeForYou {
  haste: "away" | "clock" | "nudge";
  step: number;
  move: MoveJson;
}
export interface Advice {
  move: MoveJson;
  reason:
    | "accept-likely"
    | "accept-open"
    | "accept-poker"
    | "claim-bluff"
    | "claim-forced"
    | "claim-held"
    | "claim-modest"
    | "claim-unseen"
    | "concede"
    | "doubt-only"
    | "doubt-read"
    | "doubt-unlikely"
    | "pass"
    | "reroll-better"
    | "reroll-bluff"
    | "reroll-needed"
    | "show";
  chance: number | null;
  contrast: Contrast | null;
}
export interface Contrast {
  better: Prospect;
  worse: Prospect;
  why: "calza" | "caught" | "concede" | "doubled" | "doubt" | "later" | "level" | "show" | "stakes";
}
export interface Prospect {
  move: MoveJson | null;
  loss: number;
  risk: number;
  at_once: number;
}
export interface Review {
  winning: number[][];
  players: string[];
  order: number[];
  winner: number | null;
  rounds: ReviewedRound[];
  lives: number[][];
  tallies: Tally[];
  too_large: boolean;
}
export interface ReviewedRound {
  number: number;
  starter: number;
  dice: number[];
  direction: -1 | 1;
  decisions: Decision[];
  showdown: ShowdownJson | null;
}
export interface Decision {
  event: number;
  move: MoveJson;
  cup: number[];
  held: number[] | null;
  marks: ("bad-doubt" | "bluff" | "forced-lie" | "missed-doubt" | "mistake" | "poor-reroll" | "slip")[];
  cost: number | null;
  better: MoveJson | null;
  prospects: Prospect[];
  contrast: Contrast | null;
  true: boolean | null;
  chance: number | null;
  aim: number[] | null;
  best: RerollOdds | null;
  rolled: number[];
}
export interface Tally {
  error_rate: number | null;
  accuracy: number | null;
  mistakes: number;
  luck: number | null;
  fortune: ("bad" | "good" | "usual") | null;
  claims: number;
  bluffs: number;
  forced_lies: number;
  caught: number;
  doubts: number;
  right_doubts: number;
  bad_doubts: number;
  missed_doubts: number;
  poor_rerolls: number;
}
export interface OddsQuestion {
  hands: "mia" | "poker";
  claim?: number[];
  cup?: number[];
}
export interface OddsAnswer {
  at_least: number[];
  exactly: number[];
  with_reroll: number[];
  from_hand: number[];
  rerolls: RerollOdds[];
}
