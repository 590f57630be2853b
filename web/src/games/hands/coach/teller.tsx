import type { Teller } from "../../../coach/shapes";
import { capitalised, t } from "../../../words";
import { DrawnMove } from "../pieces/hand";
import { OpenCup } from "../pieces/open-cup";
import type { HandRules, Move } from "../shapes";
import { diceWords, handWords } from "../words/hands";

export function teller(rules: HandRules): Teller<Move> {
  const named = ({ type, hand, dice = [] }: Move): string =>
    t(`hand-named.${type}`, {
      hand: hand ? handWords(rules, hand) : "",
      dice: diceWords(rules, dice),
    });
  return {
    forLives: true,
    named,
    drawn(move) {
      if (move.dice) return <OpenCup rules={rules} cup={move.dice} back={move.dice} />;
      return move.hand ? (
        <DrawnMove rules={rules} move={move} />
      ) : (
        capitalised(t(`hand-answer.${move.type}`))
      );
    },
  };
}
