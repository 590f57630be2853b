import { onDemand, partOnDemand, rarePart } from "../../components/on-demand";
import type { Kind } from "../kind";
import { Calculator } from "./calculator/calculator";
import { ShowdownCoach } from "./coach/coach";
import { teller } from "./coach/teller";
import { CrowdAdvice } from "./crowd-advice";
import { RoundTitle } from "./felt/round-title";
import { PIECES } from "./pieces";
import { Play } from "./play";
import { RULEBOOK } from "./rulebook";
import type { DudoShapes } from "./shapes";
import { countKey, moveWords } from "./words/moves";
import { narration } from "./words/narration";
import { outcomeWords } from "./words/showdown";
import { stories } from "./words/stories";
import "./styles/all.css";

const Showdown = partOnDemand(async () => (await import("./felt/showdown")).Showdown);
const PastRound = partOnDemand(async () => (await import("./felt/reckoning")).PastRound);
const CupMode = partOnDemand(async () => (await import("./cup/cup-mode")).CupMode);
const Reviewed = rarePart(async () => (await import("./review/review")).Reviewed);
const Position = rarePart(async () => (await import("./review/position")).Position);

export const dudo: Kind<DudoShapes> = {
  ...RULEBOOK,
  screens: [{ path: "/odds", Screen: Calculator, tile: "odds" }],
  // The guide is long and most guests never open it.
  Guide: onDemand("guide", async () => (await import("./guide/guide")).default),
  CupMode,
  pieces: (rules) => PIECES[rules.pieces],
  stake: ({ lives, dice, pieces }) => ({
    usual: lives || dice,
    words: lives ? "lives-count" : countKey(pieces),
  }),
  moves: (view) => view.moves,
  interjections: (view) => view.legal.can.filter((move) => move === "calza"),
  moveWords,
  teller,
  outcomeWords,
  stories,
  narration,
  RoundTitle,
  Play,
  Showdown,
  ShowdownCoach,
  PastRound,
  Review: Reviewed,
  Position,
  LobbyAdvice: CrowdAdvice,
};
