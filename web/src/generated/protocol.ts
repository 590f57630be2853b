// Written by `make generate`. Do not edit.
export type Message = ClientMessage | ServerMessage | ReviewAnswer | PastGames;
export type ClientMessage =
  | Hello
  | Ping
  | React
  | CarrySound
  | Suggest
  | Start
  | End
  | AddBot
  | AddName
  | SitOut
  | Remove
  | MakeHost
  | Reseat
  | Handicap
  | ChangeRules
  | ChangeSettings
  | MakeMove
  | Look
  | Guess
  | Nudge
  | Skip
  | Pause
  | Leave
  | ComeBack
  | Rename
  | ChangeAppearance
  | SignOutOthers
  | AnswerRecovery;
export type ServerMessage = TableMessage | Reaction | Suggestion | Pong | ErrorMessage;

export interface Hello {
  type: "hello";
  token?: string | null;
  formats?: string[];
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
export interface CarrySound {
  type: "carry-sound";
  on: boolean;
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
export interface AddName {
  type: "add-name";
  name: string;
}
export interface SitOut {
  type: "sit-out";
  member: number;
  out: boolean;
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
export interface Handicap {
  type: "handicap";
  member: number;
  stake: number | null;
}
export interface ChangeRules {
  type: "rules";
  rules: {};
  format?: string | null;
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
export interface Guess {
  type: "guess";
  game: number;
  claim: number;
  holds: boolean;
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
export interface ChangeAppearance {
  type: "appearance";
  face:
    | "captain"
    | "chef"
    | "dame"
    | "diva"
    | "gaucho"
    | "granny"
    | "pilot"
    | "poet"
    | "professor"
    | "punk"
    | "sailor"
    | "sleuth";
  colour: "blue" | "lime" | "mint" | "orange" | "pink" | "plum" | "red" | "sand" | "sky" | "teal" | "violet" | "yellow";
}
export interface SignOutOthers {
  type: "sign-out-others";
  key: string;
}
export interface AnswerRecovery {
  type: "answer-claim";
  claim: number;
  agreed: boolean;
}
export interface TableMessage {
  type: "table";
  code: string;
  club: TableClub | null;
  game: number;
  game_id: string | null;
  format: string;
  preset: string;
  rules: {
    [k: string]: boolean | number | string;
  };
  settings: Settings;
  hints: boolean;
  players: MemberView[];
  waiting: MemberView[];
  host: number | null;
  you: number | null;
  claiming: number | null;
  operator: boolean;
  paused: boolean;
  stopped: boolean;
  closed: boolean;
  view: AnyView | null;
  timers: Timers;
  handovers: {
    [k: string]: number;
  };
  aids: TableAids | null;
  guesses: GuessesView | null;
  sound_carried: boolean;
  page: string;
}
export interface TableClub {
  id: string;
  name: string;
  sitting: Sitting | null;
}
export interface Sitting {
  tournament: number;
  heat: number;
  table: number;
}
export interface Settings {
  pace: "fast" | "normal" | "slow";
  grace: number;
  turn_clock: number;
  locked: boolean;
  hints: boolean | null;
}
export interface MemberView {
  id: number;
  name: string;
  face:
    | "alpaca"
    | "captain"
    | "chef"
    | "coati"
    | "condor"
    | "dame"
    | "diva"
    | "flamingo"
    | "gaucho"
    | "granny"
    | "iguana"
    | "jaguar"
    | "ocelot"
    | "pilot"
    | "poet"
    | "professor"
    | "puma"
    | "punk"
    | "sailor"
    | "sleuth"
    | "tapir"
    | "toucan";
  colour: "blue" | "lime" | "mint" | "orange" | "pink" | "plum" | "red" | "sand" | "sky" | "teal" | "violet" | "yellow";
  level: string | null;
  wins: number;
  forfeits: number;
  present: boolean;
  stand_in: boolean;
  left: boolean;
  roster: number | null;
  free: boolean;
  sits_out: boolean;
  handicap: number | null;
  claimable: boolean;
  claim: number | null;
}
export interface AnyView {
  player: number | null;
  step: number;
  round: number;
  order: number[];
  turn: number | null;
  winner: number | null;
  places: (number | null)[];
  draws: number[][][];
  seating_draws: number;
  last: {
    round: number;
  } | null;
}
export interface Timers {
  pause_ends: number;
  clock_runs_out: number | null;
  patience_ends: number | null;
  game_starts?: number | null;
}
export interface TableAids {
  can_skip: boolean;
  made_for_you: MadeForYou | null;
}
export interface MadeForYou {
  haste: "away" | "clock" | "nudge";
  step: number;
  move: AnyMoveJson;
}
export interface AnyMoveJson {
  type: string;
  player: number;
}
export interface GuessesView {
  claim: number | null;
  mine: boolean | null;
  last: JudgedGuess[];
  right: number[];
  scored: number[];
}
export interface JudgedGuess {
  player: number;
  right: boolean;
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
  advice: {} | null;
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
export interface ReviewAnswer {
  format: string;
  rules: {
    [k: string]: boolean | number | string;
  };
  review: {};
}
export interface PastGames {
  games: PastGame[];
  next: string | null;
}
export interface PastGame {
  id: string;
  number: number;
  format: string;
  preset: string;
  game: string;
  state: "finished" | "playing" | "unfinished";
  began: string;
  ended: string | null;
  players: PastPlayer[];
  places: (number | null)[];
  review: boolean;
}
export interface PastPlayer {
  name: string;
  face:
    | "alpaca"
    | "captain"
    | "chef"
    | "coati"
    | "condor"
    | "dame"
    | "diva"
    | "flamingo"
    | "gaucho"
    | "granny"
    | "iguana"
    | "jaguar"
    | "ocelot"
    | "pilot"
    | "poet"
    | "professor"
    | "puma"
    | "punk"
    | "sailor"
    | "sleuth"
    | "tapir"
    | "toucan";
  colour: "blue" | "lime" | "mint" | "orange" | "pink" | "plum" | "red" | "sand" | "sky" | "teal" | "violet" | "yellow";
  bot: boolean;
  level: string | null;
}
