// Written by `make generate`. Do not edit.
export type Shape = Rules | ViewJson | Aids | Advice | Review | OddsQuestion | OddsAnswer;

export interface Rules {
  dice: number;
  sides: number;
  lives: number;
  wild_ones: boolean;
  ones_tamed: boolean;
  raising: "face" | "neither-lower" | "quantity";
  ones: "chilean" | "halved" | "highest" | "lowest" | "stars";
  open_with_ones: boolean;
  loss: "difference" | "one";
  exact: "all-others" | "doubter" | "gift";
  next_starter: "loser" | "rotation" | "winner";
  calza: "anyone" | "off" | "out-of-turn" | "turn";
  calza_prize: "die" | "others-lose";
  calza_cap: boolean;
  calza_limit: "half" | "no-endgame" | "none";
  palifico: "auto" | "choice" | "off";
  palifico_face: "free" | "last-die" | "locked";
  palifico_with_two: boolean;
  blind_last_die: boolean;
  show_and_reroll: boolean;
  reroll: boolean;
  passing: "free" | "off" | "paso";
  seating: "joined" | "roll";
  first_player: "first-seat" | "highest-roll";
  pieces: "banknotes" | "dice" | "stars";
  lost_dice_on_table: boolean;
  forfeit: string;
}
export interface ViewJson {
  player: number | null;
  step: number;
  phase: "bidding" | "choice" | "over" | "roll";
  round: number;
  order: number[];
  counts: number[];
  to_roll: number[];
  draws: number[][][];
  seating_draws: number;
  turn: number | null;
  winner: number | null;
  bid: BidJson | null;
  paso: number | null;
  palifico: boolean;
  wild: boolean;
  blind: number[];
  fallen: number[];
  dice: number[] | null;
  shown: number[][];
  moves: MoveJson[];
  last: ShowdownJson | null;
  legal: LegalJson;
  places: (number | null)[];
  lives: number[] | null;
}
export interface BidJson {
  player: number;
  quantity: number;
  face: number;
}
export interface MoveJson {
  type: "bid" | "calza" | "doubt" | "palifico" | "pass" | "reroll";
  player: number;
  quantity?: number;
  face?: number;
  show?: number[];
  play?: boolean;
}
export interface ShowdownJson {
  round: number;
  call: "calza" | "doubt";
  caller: number;
  bid: BidJson;
  dice: number[][];
  count: number;
  verdict: "calza-right" | "calza-wrong" | "exact" | "met" | "paso-false" | "paso-true" | "short";
  changes: number[];
  moves: MoveJson[];
  paso: number | null;
  palifico: boolean;
  wild: boolean;
  lives?: number[] | null;
  life_changes?: number[] | null;
}
export interface LegalJson {
  raises: {
    [k: string]: number;
  };
  can: string[];
}
export interface Aids {
  bars: {
    [k: string]: Barred;
  };
  calza_prize: "die" | "nothing" | "others-lose";
  declined_palifico: number | null;
  faces: number[];
  hints: Hints | null;
  openings: {
    [k: string]: number;
  };
  can_skip: boolean;
  made_for_you: MadeForYou | null;
}
export interface Barred {
  code: string;
  details: {
    [k: string]: number;
  };
}
export interface Hints {
  standing: Odds | null;
  raises: {
    [k: string]: number[];
  };
}
export interface Odds {
  expected: number;
  at_least: number;
  exactly: number;
}
export interface MadeForYou {
  haste: "away" | "clock" | "nudge";
  step: number;
  move: MoveJson;
}
export interface Advice {
  move: MoveJson | null;
  reason:
    | "bid-bluff"
    | "bid-certain"
    | "bid-likely"
    | "bid-open"
    | "bid-show"
    | "calza"
    | "doubt-certain"
    | "doubt-cornered"
    | "doubt-paso"
    | "doubt-read"
    | "doubt-unlikely"
    | "palifico-no"
    | "palifico-yes"
    | "paso-bluff"
    | "paso-true"
    | "pass"
    | "reroll"
    | "wait";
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
  counts: number[][];
  tallies: Tally[];
  too_large: boolean;
  lives: number[][] | null;
}
export interface ReviewedRound {
  number: number;
  dice: number[][];
  palifico: boolean;
  wild: boolean;
  blind: number[];
  decisions: Decision[];
  showdown: ShowdownJson | null;
}
export interface Decision {
  event: number;
  move: MoveJson;
  chance: number | null;
  marks: ("bad-doubt" | "bluff" | "missed-doubt" | "mistake" | "poor-reroll" | "slip")[];
  cost: number | null;
  better: MoveJson | null;
  prospects: Prospect[];
  contrast: Contrast | null;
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
  caught: number;
  doubts: number;
  right_doubts: number;
  bad_doubts: number;
  missed_doubts: number;
}
export interface OddsQuestion {
  seen: number[];
  total: number;
  face: number;
  sides?: number;
  wild?: boolean;
}
export interface OddsAnswer {
  expected: number;
  at_least: number[];
  exactly: number[];
}
