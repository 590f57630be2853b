import "./styles/all.css";
import type { JSX } from "preact";
import type { Kind } from "../kind";
import { piecesOf } from "./pieces/poker";
import { RULEBOOK } from "./rulebook";
import type { HandShapes } from "./shapes";
import { moveWords } from "./words/hands";

const Undrawn = (): JSX.Element => null as unknown as JSX.Element;

/** Mia, Mexicali and poker dice. Wherever this has been fetched, so have their words and styles. */
const hands: Kind<HandShapes> = {
  ...RULEBOOK,
  screens: [],
  pieces: piecesOf,
  moves: (view) => view.moves,
  interjections: () => [],
  moveWords,
  outcomeWords: () => [],
  stories: () => [],
  narration: () => [],
  RoundTitle: Undrawn,
  Play: Undrawn,
  Showdown: Undrawn,
  PastRound: Undrawn,

  Review: Undrawn,
};

export default hands;
