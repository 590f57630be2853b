import type { JSX } from "preact";
import { Dice } from "../components/die";
import { Name } from "../components/name";
import type { ViewJson } from "../generated/protocol";
import { useTable } from "../table/session";
import { t } from "../words";

/** The rolls for seats and for the first bid, roll-offs included. */
export function Draws({ view }: { view: ViewJson }): JSX.Element {
  const { table } = useTable();
  const kinds = {
    seats: view.draws.slice(0, view.seating_draws),
    starter: view.draws.slice(view.seating_draws),
  };
  return (
    <div class="draws">
      {Object.entries(kinds)
        .filter(([, draws]) => draws.length)
        .map(([kind, draws]) => (
          <div key={kind}>
            <p class="muted">{t(`draw-${kind}`)}</p>
            <ul>
              {view.order.map((player) => (
                <li key={player}>
                  <Dice
                    faces={draws.flatMap((draw) => draw[player] ?? [])}
                    lit={(face, place) =>
                      kind === "starter" &&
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
