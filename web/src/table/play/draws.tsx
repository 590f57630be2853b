import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Name } from "../../components/name";
import { Dice } from "../../components/pieces/die";
import type { AnyView } from "../../generated/protocol";
import { t } from "../../words";
import { useTable } from "../context";

/** How long the opening rolls hold the bots back, in milliseconds. */
const LOOK = 2_500;

/** Tells the table when the reader has had time for the rolls that open a game. */
export function useLookAtDraws(opening: boolean): void {
  const { session } = useTable();
  useEffect(() => {
    const timer = opening ? setTimeout(() => session.look(), LOOK) : undefined;
    return () => clearTimeout(timer);
  }, [opening, session]);
}

/** The rolls for seats and for the first move, roll-offs included. */
export function Draws({ view }: { view: AnyView }): JSX.Element {
  const { table } = useTable();
  const purposes = {
    seats: view.draws.slice(0, view.seating_draws),
    starter: view.draws.slice(view.seating_draws),
  };
  return (
    <div class="draws">
      {Object.entries(purposes)
        .filter(([, draws]) => draws.length)
        .map(([purpose, draws]) => (
          <div key={purpose}>
            <p class="muted">{t(`draw-${purpose}`)}</p>
            <ul>
              {view.order.map((player) => (
                <li key={player}>
                  <Dice
                    faces={draws.flatMap((draw) => draw[player] ?? [])}
                    lit={(face, place) =>
                      purpose === "starter" &&
                      place === draws.length - 1 &&
                      face === Math.max(...(draws[place]?.flat() ?? []))
                    }
                  />
                  <Name>{table.players[player]?.name}</Name>
                </li>
              ))}
            </ul>
          </div>
        ))}
    </div>
  );
}
