// All that shared code knows of a game.

import type { JSX } from "preact";
import type { Teller } from "../coach/shapes";
import type { PieceSet } from "../components/pieces/set";
import type { AnyView, TableAids, TableMessage } from "../generated/protocol";
import type { HouseRules, Rulebook } from "../rules/house-rules";
import type { AnyRules } from "../rules/options";

/** The shapes of what the server sends for one game, and of a move that is sent to it. */
export interface Shapes {
  rules: AnyRules;
  view: AnyView;
  aids: TableAids;
  move: object;
  advice: unknown;
  review: object;
}

/** How a round ended. */
export type ShowdownOf<S extends Shapes = Shapes> = NonNullable<S["view"]["last"]>;

/** The server's message, with the game that its `format` names. */
export interface Table<S extends Shapes = Shapes> extends TableMessage {
  kind: Kind;
  rules: S["rules"];
  view: S["view"] | null;
  aids: S["aids"] | null;
}

export interface Ended<S extends Shapes = Shapes> {
  table: Table<S>;
  showdown: ShowdownOf<S>;
}

/** A puzzle's position. There are no `cups` until it is answered. */
export interface Posed<S extends Shapes = Shapes> {
  rules: S["rules"];
  names: string[];
  view: S["view"];
  cups: number[][] | null;
}

/** The rules that a guide or a cup is for, and the control that picks another game. */
export interface Chosen {
  house: HouseRules;
  picker?: JSX.Element;
}

/** What a table with real dice has that others lack. */
export interface Scorepad<S extends Shapes = Shapes> {
  /** In the lobby, in place of the list of players. */
  Seating(): JSX.Element;
  /** For a visitor: the names that were seated with no phone. */
  FreeSeats(): JSX.Element | null;
  UndoButton(): JSX.Element | null;
  /** Screens that take the place of the round in play, by the address's query. */
  sides: Record<string, { draw(props: { view: S["view"] }): JSX.Element }["draw"]>;
}

/** A screen of the game's own, which needs no table. */
export interface OwnScreen {
  path: string;
  Screen: (props: object) => JSX.Element;
  /** The key of its words on the home screen, if it has a tile there. */
  tile?: string;
  /** Whether the tile is offered while these rules are chosen. Without it, it always is. */
  suits?(rules: AnyRules): boolean;
}

/**
 * These are methods so that one game's `Kind` passes for any game's. That is sound because a kind
 * is only ever handed what came with its own `format`.
 */
export interface Kind<S extends Shapes = Shapes> extends Rulebook {
  /** Only a scorepad has this. Its rounds end with no showdown, and it has no review. */
  pad?: Scorepad<S>;
  screens: OwnScreen[];
  pieces(rules: S["rules"]): PieceSet;
  /** What each player starts with unless they have a handicap, and the key of words to count it. */
  stake(rules: S["rules"]): { usual: number; words: string };
  /** The moves of the round in play. */
  moves(view: S["view"]): { player: number }[];
  /** The types of move that the reader may make now, and that may be made out of turn. */
  interjections(view: S["view"]): string[];

  moveWords(rules: S["rules"], move: S["move"]): string;
  teller(rules: S["rules"]): Teller;
  /** Who lost or gained what, a sentence each. */
  outcomeWords(table: Table<S>, showdown: ShowdownOf<S>): string[];
  /** One or two true things worth telling of a finished game. */
  stories(table: Table<S>, showdowns: ShowdownOf<S>[]): string[];
  /** What has just happened, for a screen reader. */
  narration(table: Table<S>): string[];

  /** With a showdown on screen, it is the title of that round. */
  RoundTitle(props: { view: S["view"]; showdown?: ShowdownOf<S> }): JSX.Element;
  /** A button in the top bar, for what a player has to be able to look up at any moment. */
  Reference?(): JSX.Element;
  /** A round in play, on a `Stage`. */
  Play(props: { view: S["view"] }): JSX.Element;
  /** Its end, as a `Lifting`. */
  Showdown(props: Ended<S>): JSX.Element;
  ShowdownCoach?(props: Ended<S>): JSX.Element | null;
  PastRound(props: Ended<S>): JSX.Element;
  Review(props: { rules: S["rules"]; review: S["review"] }): JSX.Element;
  Position(props: Posed<S>): JSX.Element;
  /** Teaches the game that these rules make, in a `GuideFrame`. */
  Guide(props: Chosen): JSX.Element;
  /** The phone as this game's cup, in a `CupFrame`. It has to open with no network. */
  CupMode(props: Chosen): JSX.Element;
  /** Under the lobby's list of players. Only the host has `onAgree`. */
  LobbyAdvice?(props: { onAgree: ((house: HouseRules) => void) | null }): JSX.Element | null;
}
