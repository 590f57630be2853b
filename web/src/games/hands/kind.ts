import "./styles/all.css";
import { onDemand, partOnDemand, rarePart } from "../../components/on-demand";
import type { Kind } from "../kind";
import { ShowdownCoach } from "./coach/coach";
import { teller } from "./coach/teller";
import { CrowdAdvice } from "./crowd-advice";
import { CupMode } from "./cup/cup-mode";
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
const Reviewed = rarePart(async () => (await import("./review/review")).Reviewed);
const Position = rarePart(async () => (await import("./review/position")).Position);

/** Mia, Mexicali and poker dice. Wherever this has been fetched, so have their words and styles. */
const hands: Kind<HandShapes> = {
  ...RULEBOOK,
  screens: (["mia", "poker"] as const).map((hands) => ({
    path: `/odds/${hands}`,
    Screen: onDemand("odds", async () => (await import("./calculator/screen")).CALCULATORS[hands]),
    tile: "odds",
    suits: (rules) => rules.hands === hands,
  })),
  pieces: piecesOf,
  stake: (rules) => ({ usual: rules.lives, words: "lives-count" }),
  Guide: onDemand("guide", async () => (await import("./guide/guide")).default),
  CupMode,
  moves: (view) => view.moves,
  interjections: () => [],
  moveWords,
  teller,
  outcomeWords,
  stories,
  narration,
  RoundTitle,
  Reference,
  Play,
  Showdown,
  ShowdownCoach,
  PastRound,
  Review: Reviewed,
  Position,
  LobbyAdvice: CrowdAdvice,
};

export default hands;
