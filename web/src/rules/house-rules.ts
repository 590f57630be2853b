import declaration from "../generated/declaration.json";
import type { Rules } from "../generated/protocol";
import { stored } from "../storage";
import { isolated, t } from "../words";

export type Value = Rules[keyof Rules];

export interface Option {
  name: keyof Rules;
  kind: "flag" | "number" | "choice" | "text";
  choices: string[];
  least: number;
  most: number;
  needs: keyof Rules | null;
}

/** Every option, and the preset that they started from. */
export interface HouseRules {
  preset: string;
  rules: Rules;
}

export const OPTIONS = declaration.options as Option[];
export const PRESETS = declaration.presets as Record<string, Rules>;

export function presetRules(preset: string): HouseRules {
  const known = Object.keys(PRESETS).includes(preset) ? preset : declaration.default_preset;
  return { preset: known, rules: PRESETS[known] as Rules };
}

export function flatRules({ preset, rules }: HouseRules): Record<string, Value> {
  return { preset, ...rules };
}

/** Rules from a flat table that may be old or mistyped. What is not valid keeps its usual value. */
export function readRules(flat: Record<string, unknown>): HouseRules {
  const { preset, rules } = presetRules(String(flat.preset));
  const valid = OPTIONS.flatMap((option) => {
    const value = option.name in flat ? readValue(option, String(flat[option.name])) : undefined;
    return value === undefined ? [] : [[option.name, value]];
  });
  return { preset, rules: { ...rules, ...Object.fromEntries(valid) } };
}

export function readValue(option: Option, written: string): Value | undefined {
  if (option.kind === "text") return [...written].length <= option.most ? written : undefined;
  return valuesOf(option).find((value) => String(value) === written);
}

export function valuesOf(option: Option): Value[] {
  const { kind, least, most } = option;
  if (kind === "number") return Array.from({ length: most - least + 1 }, (_, n) => least + n);
  return kind === "flag" ? [true, false] : option.choices;
}

export function withOption(house: HouseRules, name: keyof Rules, value: Value): HouseRules {
  const rules: Rules = { ...house.rules, [name]: value };
  // Tables that play Palifico nearly always bar opening on ones too.
  if (house.rules.palifico === "off" && rules.palifico !== "off") rules.open_with_ones = false;
  return { preset: house.preset, rules };
}

function isOff(value: Value): boolean {
  return value === false || value === "off";
}

export function hasEffect(option: Option, rules: Rules): boolean {
  return option.needs === null || !isOff(rules[option.needs]);
}

export function changedOptions({ preset, rules }: HouseRules): Option[] {
  const usual = presetRules(preset).rules;
  return OPTIONS.filter(({ name }) => rules[name] !== usual[name]);
}

export function sameRules(one: HouseRules, other: HouseRules): boolean {
  const agree = ({ name }: Option): boolean => one.rules[name] === other.rules[name];
  return one.preset === other.preset && OPTIONS.every(agree);
}

export function rulesTitle(house: HouseRules): string {
  const preset = t(`preset-${house.preset}`);
  const count = changedOptions(house).length;
  return count ? t("rules-changed", { preset, count }) : preset;
}

/** What a value of an option means, in a sentence. */
export function explained({ name, kind }: Option, value: Value): string {
  if (typeof value === "number") return t(`option-${name}.is`, { count: value });
  if (kind !== "text") return t(`option-${name}.${value}`);
  return t(`option-${name}.${value ? "is" : "off"}`, { text: isolated(String(value)) });
}

const remembered = stored<Record<string, unknown>>("rules", {});

export function lastRules(): HouseRules {
  return readRules(remembered.value);
}

export function rememberRules(house: HouseRules): void {
  remembered.value = flatRules(house);
}
