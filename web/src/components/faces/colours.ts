import type { MemberView } from "../../generated/protocol";

/** Ink reads on each of these, and each stands out from the felt. */
export const COLOURS: Record<MemberView["colour"], string> = {
  red: "#f4604f",
  sky: "#84d3f7",
  yellow: "#ffdb45",
  violet: "#b49afc",
  orange: "#ff9a38",
  teal: "#1fb8ae",
  pink: "#ffabcf",
  lime: "#aad93c",
  blue: "#5b93f5",
  sand: "#dfc8a0",
  plum: "#d669c4",
  mint: "#aef2d0",
};

/** In the order in which the server hands them out. */
export const COLOUR_NAMES = Object.keys(COLOURS) as MemberView["colour"][];
