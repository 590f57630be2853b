import type { JSX } from "preact";
import { Die, DrawnBid } from "../components/die";
import { Icon } from "../components/icon";
import { Name } from "../components/name";
import type { MoveJson, Rules, TableMessage } from "../generated/protocol";
import { t } from "../words";
import { moveWords } from "../words/game";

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

/** A round's moves in order. Where they overflow, the latest stay in sight. */
export function Trail({ table, moves }: { table: TableMessage; moves: MoveJson[] }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to scroll it
    <section class="trail" aria-label={t("round-bids")} tabIndex={0}>
      <ol>
        {moves.map((move, index) => (
          <li key={index}>
            <Name>{table.players[move.player]?.name}</Name>{" "}
            <DrawnMove rules={table.rules} move={move} />
          </li>
        ))}
      </ol>
    </section>
  );
}
