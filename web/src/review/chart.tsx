import type { JSX } from "preact";
import { Heart } from "../components/lives";
import { Name } from "../components/name";

export interface Fortunes {
  /** What each player had at the start, and then after each round. */
  counts: number[][];
  /** Whether those are lives, and not dice. */
  lives: boolean;
}

interface Props extends Fortunes {
  order: number[];
  players: string[];
  /** The index of the round in sight. */
  marked: number;
}

/** A strip for each player, so that no two lines cover each other and no colour has to be read. */
export function Chart({ order, players, counts, lives, marked }: Props): JSX.Element {
  const most = counts.reduce((top, row) => Math.max(top, ...row), 1);
  return (
    <ul class="dice-chart">
      {order.map((player) => {
        const held = counts.map((row) => row[player] ?? 0);
        const steps = held.map((dice) => `V${most - dice}h1`).join("");
        return (
          <li key={player}>
            <Name>{players[player]}</Name>
            <svg
              viewBox={`0 0 ${held.length} ${most}`}
              preserveAspectRatio="none"
              role="img"
              aria-label={held.join(", ")}
            >
              <path d={`M0 ${most}${steps}V${most}z`} />
              <rect x={marked} y={most - (held[marked] ?? 0)} width="1" height={most} />
            </svg>
            <b>
              {held[marked]}
              {lives && <Heart />}
            </b>
          </li>
        );
      })}
    </ul>
  );
}
