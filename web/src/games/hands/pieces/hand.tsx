import type { JSX } from "preact";
import { Icon } from "../../../components/icon";
import { Die } from "../../../components/pieces/die";
import { capitalised } from "../../../words";
import type { Hand, Ranking } from "../ladder";
import type { Move } from "../shapes";
import { moveWords } from "../words/hands";

/** A picture only: whatever holds it gives the words. Its size is its font's. */
export function DrawnHand({ hand }: { hand: Hand }): JSX.Element {
  return (
    <span class="drawn-hand" style={{ "--dice": hand.length }} aria-hidden="true">
      {hand.map((face, place) => (
        <Die key={place} face={face} />
      ))}
    </span>
  );
}

export function DrawnMove({ rules, move }: { rules: Ranking; move: Move }): JSX.Element {
  const words = moveWords(rules, move);
  if (move.type !== "claim" && move.type !== "reroll") return <>{capitalised(words)}</>;
  return (
    <span role="img" aria-label={words}>
      {move.hand ? (
        <DrawnHand hand={move.hand} />
      ) : (
        <span class="rerolled">
          <Icon icon="again" />
          {move.count ?? move.dice?.length}
        </span>
      )}
    </span>
  );
}
