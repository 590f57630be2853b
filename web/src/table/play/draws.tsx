import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Name } from "../../components/name";
import { Dice } from "../../components/pieces/die";
import type { AnyView } from "../../generated/protocol";
import { t } from "../../words";
import { useTable } from "../context";
import { playsByHand } from "./dock";

/** How long each opening roll holds the bots back, in milliseconds. */
const LOOK = 2_500;
/** A seat has room for this many of its rolls, where ties made it roll again. */
export const ROLLS_SHOWN = 2;

/** The roll for seats or for the first move, roll-offs included. */
export interface Draw {
  purpose: "seats" | "starter";
  rolls: number[][][];
}

function drawsOf({ draws, seating_draws }: AnyView): Draw[] {
  const both: Draw[] = [
    { purpose: "seats", rolls: draws.slice(0, seating_draws) },
    { purpose: "starter", rolls: draws.slice(seating_draws) },
  ];
  return both.filter(({ rolls }) => rolls.length);
}

/** The draw to show as a game opens, each in turn. Then the table is told that they were seen. */
export function useOpeningDraw(view: AnyView, opening: boolean): Draw | null {
  const { session } = useTable();
  const [seen, setSeen] = useState(0);
  const draws = drawsOf(view);
  useEffect(() => {
    if (!opening) return setSeen(0);
    const next = (): void => (seen + 1 < draws.length ? setSeen(seen + 1) : session.look());
    const timer = setTimeout(next, LOOK);
    return () => clearTimeout(timer);
  }, [opening, seen, session]);
  return (opening && draws[seen]) || null;
}

interface RollProps {
  draw: Draw;
  player: number;
  most?: number;
}

export function DrawnRoll({ draw, player, most = ROLLS_SHOWN }: RollProps): JSX.Element {
  const faces = draw.rolls.flatMap((roll) => roll[player] ?? []).slice(-most);
  const deciding = draw.rolls.at(-1) ?? [];
  const won = draw.purpose === "starter" && deciding[player]?.[0] === Math.max(...deciding.flat());
  return <Dice faces={faces} lit={(_, place) => won && place === faces.length - 1} />;
}

/** What the dice at the seats are for, with the reader's own roll if their seat does not show it. */
export function DrawCaption({ draw }: { draw: Draw }): JSX.Element {
  const { table } = useTable();
  return (
    <div class="draw" key={draw.purpose}>
      <p>{t(`draw-${draw.purpose}`)}</p>
      {playsByHand(table) && (
        <p>
          <small>{t("your-roll")}</small> <DrawnRoll draw={draw} player={table.view?.player ?? 0} />
        </p>
      )}
    </div>
  );
}

/** Every opening roll, for the game's history. */
export function Draws({ view }: { view: AnyView }): JSX.Element {
  const { table } = useTable();
  return (
    <div class="draws">
      {drawsOf(view).map((draw) => (
        <div key={draw.purpose}>
          <p class="muted">{t(`draw-${draw.purpose}`)}</p>
          <ul>
            {view.order.map((player) => (
              <li key={player}>
                <DrawnRoll draw={draw} player={player} most={draw.rolls.length} />
                <Name>{table.players[player]?.name}</Name>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
