import type { JSX } from "preact";
import type { Rules } from "../generated/protocol";
import { t } from "../words";
import { changedOptions, explained, type HouseRules, hasEffect, OPTIONS } from "./house-rules";

/** What a player would take for granted, and so need not read. */
const OBVIOUS: Partial<Rules> = {
  sides: 6,
  open_with_ones: true,
  exact: "doubter",
  calza_limit: "none",
  palifico_with_two: true,
  seating: "joined",
  pieces: "dice",
  lost_dice_on_table: true,
  forfeit: "",
  blind_last_die: false,
  show_and_reroll: false,
  reroll: false,
  passing: "off",
  calza: "off",
  palifico: "off",
};

/** The rules in plain words, with the table's own changes first. */
export function RulesSummary({ house }: { house: HouseRules }): JSX.Element {
  const { rules } = house;
  const changed = changedOptions(house);
  const usual = OPTIONS.filter(
    (option) => !changed.includes(option) && rules[option.name] !== OBVIOUS[option.name],
  );
  return (
    <div class="rules-summary">
      <p>{t("how-to-play")}</p>
      <ul>
        {[...changed, ...usual]
          .filter((option) => hasEffect(option, rules))
          .map((option) => (
            <li key={option.name}>
              {changed.includes(option) && <b class="tag">{t("house-rule")}</b>}{" "}
              {explained(option, rules[option.name])}
            </li>
          ))}
      </ul>
    </div>
  );
}
