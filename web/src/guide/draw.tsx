import type { JSX } from "preact";
import { Dice } from "../components/pieces/die";
import { t } from "../words";
import { botNames } from "../words/players";

/** In an example, a roll for seats or for the first turn. */
export function Draw({ roll }: { roll: { dice: number[][]; for?: string } }): JSX.Element {
  const names = botNames([]);
  return (
    <div class="hands">
      <p class="muted">{t(`draw-${roll.for}`)}</p>
      {roll.dice.map(
        (faces, player) =>
          faces.length > 0 && (
            <p key={player}>
              {names[player]}
              <Dice faces={faces} />
            </p>
          ),
      )}
    </div>
  );
}
