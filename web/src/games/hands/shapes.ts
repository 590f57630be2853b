import type { Advice, Aids, MoveJson, Review, Rules, ViewJson } from "../../generated/games/hands";
import { useTable } from "../../table/context";
import type { Company } from "../../words/players";
import type { Table } from "../kind";

/** An interface would not pass for a map of options, as this does. */
export type HandRules = Pick<Rules, keyof Rules>;

export type Move = Omit<MoveJson, "player">;

export interface HandShapes {
  rules: HandRules;
  view: ViewJson;
  aids: Aids;
  move: Move;
  advice: Advice;
  review: Review;
}

export type HandTable = Table<HandShapes>;

export interface HandCompany extends Company {
  rules: Rules;
  view: (NonNullable<Company["view"]> & Partial<Pick<ViewJson, "lives" | "last">>) | null;
}

export const useHandTable = useTable<HandShapes>;
