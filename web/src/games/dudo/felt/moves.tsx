import type { JSX } from "preact";
import { Icon } from "../../../components/icon";
import { Die } from "../../../components/pieces/die";
import type { MoveJson, Rules } from "../../../generated/games/dudo";
import { moveWords } from "../words/moves";

export function DrawnBid({ quantity, face }: { quantity: number; face: number }): JSX.Element {
  return (
    <span class="drawn-bid" aria-hidden="true">
      {quantity}
      <span class="times">×</span>
      <Die face={face} />
    </span>
  );
}

export function DrawnMove({ rules, move }: { rules: Rules; move: MoveJson }): JSX.Element {
  const words = moveWords(rules, move);
  if (!move.quantity || !move.face) return <>{words}</>;
  return (
    <span role="img" aria-label={words}>
      <DrawnBid quantity={move.quantity} face={move.face} />
      {move.show && (
        <span class="showing">
          {move.show.map((die, place) => (
            <Die key={place} face={die} />
          ))}
          <Icon icon="again" />
        </span>
      )}
    </span>
  );
}
