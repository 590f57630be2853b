import type { JSX } from "preact";
import { t } from "../words";
import { changedOptions, type HouseRules } from "./house-rules";
import { explained, hasEffect, valueIn } from "./options";

/** The rules in plain words, with the table's own changes first. */
export function RulesSummary({ house }: { house: HouseRules }): JSX.Element {
  const { kind, rules } = house;
  const changed = changedOptions(house);
  const usual = kind.options.filter(
    (option) => !changed.includes(option) && rules[option.name] !== kind.obvious[option.name],
  );
  return (
    <div class="rules-summary">
      <p>{t(kind.summary(rules))}</p>
      <ul>
        {[...changed, ...usual]
          .filter((option) => hasEffect(option, rules))
          .map((option) => (
            <li key={option.name}>
              {changed.includes(option) && <b class="tag">{t("house-rule")}</b>}{" "}
              {explained(option, valueIn(rules, option), rules)}
            </li>
          ))}
      </ul>
    </div>
  );
}
