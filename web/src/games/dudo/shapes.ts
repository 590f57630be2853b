import type { Advice, Aids, MoveJson, Review, Rules, ViewJson } from "../../generated/games/dudo";
import { useTable } from "../../table/context";
import type { Company } from "../../words/players";
import type { Table } from "../kind";

/** An interface would not pass for a map of options, as this does. */
export type DudoRules = Pick<Rules, keyof Rules>;

export interface DudoShapes {
  rules: DudoRules;
  view: ViewJson;
  aids: Aids;
  move: Omit<MoveJson, "player">;
  advice: Advice;
  review: Review;
}

export type DudoTable = Table<DudoShapes>;

export interface DudoCompany extends Company {
  rules: Rules;
}

export const useDudoTable = useTable<DudoShapes>;
