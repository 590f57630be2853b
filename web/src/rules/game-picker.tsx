import type { JSX } from "preact";
import { RULEBOOKS } from "../games/kinds";
import { t } from "../words";
import { gameOf, type HouseRules } from "./house-rules";
import { lastRulesOf } from "./presets";

interface Props {
  house: HouseRules;
  onChange: (house: HouseRules) => void;
}

/** The games as players think of them. Each comes with the house rules that it last had. */
export function GamePicker({ house, onChange }: Props): JSX.Element {
  const chosen = gameOf(house);
  return (
    <fieldset class="games" aria-label={t("choose-game")}>
      <div class="numbers">
        {RULEBOOKS.flatMap((kind) => kind.games).map((game) => (
          <label key={game}>
            <input
              type="radio"
              name="game"
              value={game}
              checked={game === chosen}
              onChange={() => onChange(lastRulesOf(game))}
            />
            <span>{t(`game-${game}`)}</span>
          </label>
        ))}
      </div>
      <small>{t(`game-${chosen}.about`)}</small>
    </fieldset>
  );
}
