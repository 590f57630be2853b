import { ask } from "../../../api";
import type { OddsAnswer, OddsQuestion } from "../../../generated/games/hands";
import { RULEBOOK } from "../rulebook";

export function askOdds(question: OddsQuestion): Promise<OddsAnswer> {
  return ask("/api/odds", { format: RULEBOOK.format, ...question });
}
