import type { JSX } from "preact";
import { Name } from "../components/name";
import { percent } from "../words/numbers";

interface Props {
  order: number[];
  players: string[];
  /** Everyone's chance of winning at the start, and then after each round. */
  winning: number[][];
  /** The index of the round in sight. */
  marked: number;
}

/** A strip for each player, so that no two lines cover each other and no colour has to be read. */
export function Chart({ order, players, winning, marked }: Props): JSX.Element {
  const last = Math.max(winning.length - 1, 1);
  return (
    <ul class="winning-chart">
      {order.map((player) => {
        const chances = winning.map((row) => row[player] ?? 0);
        const line = chances.map((chance, round) => `${round} ${1 - chance}`).join("L");
        return (
          <li key={player}>
            <Name>{players[player]}</Name>
            <svg
              viewBox={`0 0 ${last} 1`}
              preserveAspectRatio="none"
              role="img"
              aria-label={chances.map(percent).join(", ")}
            >
              <rect x={marked} width="1" height="1" />
              <path d={`M0 1L${line}V1z`} />
            </svg>
            <b>{percent(chances[marked + 1] ?? chances[marked] ?? 0)}</b>
          </li>
        );
      })}
    </ul>
  );
}
