import type { Teller } from "../../../coach/shapes";
import type { MoveJson, Rules } from "../../../generated/games/dudo";
import { t } from "../../../words";
import { DrawnMove } from "../felt/moves";
import { bidWords, facesWords } from "../words/moves";

export function teller(rules: Rules): Teller<MoveJson> {
  const named = ({ type, quantity = 0, face = 0, show }: MoveJson): string => {
    if (type !== "bid")
      return t(`named-${type === "pass" && rules.passing === "paso" ? "paso" : type}`);
    const bid = bidWords(rules.pieces, quantity, face);
    return show ? t("named-showing", { bid, dice: facesWords(rules.pieces, show) }) : bid;
  };
  return {
    forLives: rules.lives > 0,
    named,
    drawn: (move) =>
      move.type === "reroll" ? t("reroll") : <DrawnMove rules={rules} move={move} />,
  };
}
