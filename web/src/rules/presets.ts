import { stored } from "../browser/storage";
import { KINDS } from "../games/kinds";
import { flatRules, type HouseRules } from "./house-rules";
import { readValue } from "./options";

export const PRESETS = KINDS.flatMap((kind) => Object.keys(kind.presets));

/** A preset's name says which game it is. */
export function presetRules(name: string): HouseRules {
  const owner = KINDS.find((kind) => Object.keys(kind.presets).includes(name));
  const kind = owner ?? KINDS[0];
  const preset = owner ? name : kind.default_preset;
  return { kind, preset, rules: { ...kind.presets[preset] } };
}

/** Rules from a flat table that may be old or mistyped. What is not valid keeps its usual value. */
export function readRules(flat: Record<string, unknown>): HouseRules {
  const { kind, preset, rules } = presetRules(String(flat.preset));
  const valid = kind.options.flatMap((option) => {
    const value = option.name in flat ? readValue(option, String(flat[option.name])) : undefined;
    return value === undefined ? [] : [[option.name, value]];
  });
  return { kind, preset, rules: { ...rules, ...Object.fromEntries(valid) } };
}

const remembered = stored<Record<string, unknown>>("rules", {});

export function lastRules(): HouseRules {
  return readRules(remembered.value);
}

export function rememberRules(house: HouseRules): void {
  remembered.value = flatRules(house);
}
