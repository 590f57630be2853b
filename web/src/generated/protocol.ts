// Written by `make generate`. Do not edit.
export type Message = ClientMessage | ServerMessage | OddsQuestion | OddsAnswer | ReviewAnswer;
export type ClientMessage =
  | Hello
  | Ping
  | React
  | Suggest
  | Start
  | End
  | AddBot
  | Remove
  | MakeHost
  | Reseat
  | ChangeRules
  | ChangeSettings
  | MakeMove
  | Look
  | Nudge
  | Skip
  | Pause
  | Leave
  | ComeBack
  | Rename
  | SignOutOthers
  | AnswerClaim;
export type ServerMessage = TableMessage | Reaction | Suggestion | Pong | ErrorMessage;

export interface Hello {
  type: "hello";
  token?: string | null;
  operator?: string | null;
  socket?: string | null;
  replaces?: string | null;
}
export interface Ping {
  type: "ping";
}
export interface React {
  type: "react";
  emotion: "clap" | "cry" | "hmm" | "laugh" | "wow";
}
export interface Suggest {
  type: "suggest";
  game: number;
  step: number;
}
export interface Start {
  type: "start";
}
export interface End {
  type: "end";
}
export interface AddBot {
  type: "add-bot";
  name?: string;
  level?: string;
}
export interface Remove {
  type: "remove";
  member: number;
}
export interface MakeHost {
  type: "make-host";
  member: number;
}
export interface Reseat {
  type: "reseat";
  member: number;
  place: number;
}
export interface ChangeRules {
  type: "rules";
  rules: {};
}
export interface ChangeSettings {
  type: "settings";
  settings: {};
}
export interface MakeMove {
  type: "move";
  game: number;
  step: number;
  move: {};
}
export interface Look {
  type: "look";
  game: number;
  showdowns: number;
}
export interface Nudge {
  type: "nudge";
  game: number;
  step: number;
}
export interface Skip {
  type: "skip";
}
export interface Pause {
  type: "pause";
  paused: boolean;
}
export interface Leave {
  type: "leave";
}
export interface ComeBack {
  type: "come-back";
}
export interface Rename {
  type: "rename";
  name: string;
}
export interface SignOutOthers {
  type: "sign-out-others";
  key: string;
}
export interface AnswerClaim {
  type: "answer-claim";
  claim: number;
  agreed: boolean;
}
export interface TableMessage {
  type: "table";
  code: string;
  game: number;
  game_id: string | null;
  format: string;
  preset: string;
  rules: Rules;
  settings: Settings;
  hints: boolean;
  players: Seat[];
  waiting: Seat[];
  host: number | null;
  you: number | null;
  claiming: number | null;
  operator: boolean;
  paused: boolean;
  stopped: boolean;
  view: ViewJson | null;
  timers: Timers;
  handovers: {
    [k: string]: number;
  };
  aids: Aids | null;
  page: string;
}
export interface Rules {
  dice: number;
  sides: number;
  wild_ones: boolean;
  raising: "face" | "neither-lower" | "quantity";
  ones: "halved" | "highest" | "lowest" | "stars";
  open_with_ones: boolean;
  loss: "difference" | "one";
  exact: "all-others" | "doubter" | "gift";
  next_starter: "loser" | "winner";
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
export interface Settings {
  pace: "fast" | "normal" | "slow";
  grace: number;
  turn_clock: number;
  locked: boolean;
  hints: boolean | null;
}
export interface Seat {
  id: number;
  name: string;
  level: string | null;
  wins: number;
  present: boolean;
  stand_in: boolean;
  left: boolean;
  claimable: boolean;
  claim: number | null;
}
export interface ViewJson {
  bid: BidJson | null;
  blind: number[];
  counts: number[];
  dice: number[] | null;
  draws: number[][][];
  fallen: number[];
  last: ShowdownJson | null;
  legal: LegalJson;
  moves: MoveJson[];
  order: number[];
  palifico: boolean;
  paso: number | null;
  phase: "bidding" | "choice" | "over" | "roll";
  player: number | null;
  round: number;
  seating_draws: number;
  shown: number[][];
  step: number;
  to_roll: number[];
  turn: number | null;
  wild: boolean;
  winner: number | null;
}
export interface BidJson {
  face: number;
  player: number;
  quantity: number;
}
export interface ShowdownJson {
  bid: BidJson;
  call: "calza" | "doubt";
  caller: number;
  changes: number[];
  count: number;
  dice: number[][];
  moves: MoveJson[];
  palifico: boolean;
  paso: number | null;
  round: number;
  verdict: "calza-right" | "calza-wrong" | "exact" | "met" | "paso-false" | "paso-true" | "short";
  wild: boolean;
}
export interface MoveJson {
  face?: number;
  play?: boolean;
  player: number;
  quantity?: number;
  show?: number[];
  type: "bid" | "calza" | "doubt" | "palifico" | "pass" | "reroll";
}
export interface LegalJson {
  can: string[];
  raises: {
    [k: string]: number;
  };
}
export interface Timers {
  pause_ends: number;
  clock_runs_out: number | null;
  patience_ends: number | null;
}
export interface Aids {
  faces: number[];
  declined_palifico: number | null;
  can_skip: boolean;
  bars: {
    [k: string]: Bar;
  };
  made_for_you: MadeForYou | null;
  openings: {
    [k: string]: number;
  };
  calza_prize: "die" | "nothing" | "others-lose";
  hints: Hints | null;
}
export interface Bar {
  code: string;
  details: {
    [k: string]: number | string;
  };
}
export interface MadeForYou {
  haste: "away" | "clock" | "nudge";
  step: number;
  move: MoveJson;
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
export interface Reaction {
  type: "reaction";
  member: number;
  emotion: "clap" | "cry" | "hmm" | "laugh" | "wow";
}
export interface Suggestion {
  type: "suggestion";
  game: number;
  step: number;
  advice: Advice | null;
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
}
export interface Pong {
  type: "pong";
}
export interface ErrorMessage {
  type: "error";
  code: string;
  details: {
    [k: string]: number | string;
  };
  message: string;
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
export interface ReviewAnswer {
  format: string;
  rules: Rules;
  review: Review;
}
export interface Review {
  players: string[];
  order: number[];
  winner: number | null;
  rounds: ReviewedRound[];
  counts: number[][];
  tallies: Tally[];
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
  marks: ("bad-doubt" | "bluff" | "missed-doubt")[];
  rolled: number[];
}
export interface Tally {
  claims: number;
  bluffs: number;
  caught: number;
  doubts: number;
  right_doubts: number;
  bad_doubts: number;
  missed_doubts: number;
}
