import type { JSX } from "preact";
import { botLevels } from "../api";
import { useAnswer } from "../hooks/answer";
import { botLevel, EASIEST } from "../preferences";
import { hasWords, t } from "../words";

/** An operator's own bot has no words but its name. */
export function levelName(level: string): string {
  return hasWords(`level-${level}`) ? t(`level-${level}`) : level;
}

const USUAL = [EASIEST, "reader", "master"];

export function LevelPicker({ format }: { format: string }): JSX.Element {
  const served = useAnswer(botLevels, []).answer;
  const levels = (served?.games[format] ?? USUAL).filter((level) => level !== "random");
  if (served && !levels.includes(botLevel.value)) botLevel.value = EASIEST;
  return (
    <fieldset class="levels" aria-label={t("level")}>
      <div class="numbers">
        {levels.map((level) => (
          <label key={level}>
            <input
              type="radio"
              name="level"
              value={level}
              checked={level === botLevel.value}
              onChange={() => {
                botLevel.value = level;
              }}
            />
            <span>{levelName(level)}</span>
          </label>
        ))}
      </div>
      {USUAL.includes(botLevel.value) && <small>{t(`level-${botLevel.value}.about`)}</small>}
    </fieldset>
  );
}
