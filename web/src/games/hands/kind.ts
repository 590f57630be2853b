import "./styles/all.css";
import type { JSX } from "preact";
import { partOnDemand } from "../../components/on-demand";
import type { Kind } from "../kind";
import { CrowdAdvice } from "./crowd-advice";
import { RoundTitle } from "./felt/middle";
import { Reference } from "./felt/reference";
import { piecesOf } from "./pieces/poker";
import { Play } from "./play";
import { RULEBOOK } from "./rulebook";
import type { HandShapes } from "./shapes";
import { moveWords } from "./words/hands";
import { narration } from "./words/round";
import { outcomeWords } from "./words/showdown";
import { stories } from "./words/stories";

const Showdown = partOnDemand(async () => (await import("./felt/showdown")).Showdown);
const PastRound = partOnDemand(async () => (await import("./felt/reckoning")).PastRound);

const Undrawn = (): JSX.Element => null as unknown as JSX.Element;

/** Mia, Mexicali and poker dice. Wherever this has been fetched, so have their words and styles. */
const hands: Kind<HandShapes> = {
  ...RULEBOOK,
  screens: [],
  pieces: piecesOf,
  moves: (view) => view.moves,
  interjections: () => [],
  moveWords,
  outcomeWords,
  stories,
  narration,
  RoundTitle,
  Reference,
  Play,
  Showdown,
  PastRound,
  LobbyAdvice: CrowdAdvice,

  Review: Undrawn,
};

export default hands;
