import { onDemand } from "../../components/on-demand";
import type { Kind } from "../kind";
import { Calculator } from "./calculator/calculator";
import { ShowdownCoach } from "./coach/coach";
import { CrowdAdvice } from "./crowd-advice";
import { CupMode } from "./cup/cup-mode";
import { PastRound } from "./felt/reckoning";
import { RoundTitle } from "./felt/round-title";
import { Showdown } from "./felt/showdown";
import { PIECES } from "./pieces";
import { Play } from "./play";
import { Reviewed } from "./review/review";
import { RULEBOOK } from "./rulebook";
import type { DudoShapes } from "./shapes";
import { moveWords } from "./words/moves";
import { narration } from "./words/narration";
import { outcomeWords } from "./words/showdown";
import { stories } from "./words/stories";
import "./styles/all.css";

export const dudo: Kind<DudoShapes> = {
  ...RULEBOOK,
  screens: [
    { path: "/odds", Screen: Calculator, tile: "odds" },
    { path: "/cup", Screen: CupMode, tile: "cup-mode" },
    // The guide is long and most guests never open it.
    { path: RULEBOOK.guide, Screen: onDemand("guide", () => import("./guide/guide")) },
  ],
  pieces: (rules) => PIECES[rules.pieces],
  moves: (view) => view.moves,
  interjections: (view) => view.legal.can.filter((move) => move === "calza"),
  moveWords,
  outcomeWords,
  stories,
  narration,
  RoundTitle,
  Play,
  Showdown,
  ShowdownCoach,
  PastRound,
  Review: Reviewed,
  LobbyAdvice: CrowdAdvice,
};
