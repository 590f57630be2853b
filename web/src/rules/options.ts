import type { TableMessage } from "../generated/protocol";
import { hasWords, isolated, t } from "../words";

export type AnyRules = TableMessage["rules"];
export type Value = AnyRules[string];

export interface Option {
  name: string;
  kind: "flag" | "number" | "choice" | "text";
  base: Value;
  choices: string[];
  least: number;
  most: number;
  /** An option that has to be on for this one to matter, or `name=value`. */
  needs: string | null;
  /** Where two games have an option of one name, the name of its words. */
  worded_as?: string;
}

export function valueIn(rules: AnyRules, option: Option): Value {
  return rules[option.name] ?? option.base;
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

export function hasEffect({ needs }: Option, rules: AnyRules): boolean {
  if (needs === null) return true;
  const [name = "", value] = needs.split("=");
  return value ? rules[name] === value : rules[name] !== false && rules[name] !== "off";
}

export function wordsKey({ name, worded_as = name }: Option): string {
  return `option-${worded_as}`;
}

/**
 * The key of a message under these rules. Where an option changes what it says, the catalog has a
 * variant named after the option: `loses.lives` beside `loses`, and `.turn-lives` beside `.turn`.
 */
export function under(rules: object, key: string): string {
  const joint = key.includes(".") ? "-" : ".";
  const variants = Object.entries(rules).flatMap(([name, on]) => (on ? key + joint + name : []));
  return variants.find(hasWords) ?? key;
}

/** What a value of an option means, in a sentence, `among` the other options. */
export function explained(option: Option, value: Value, among: AnyRules = {}): string {
  const key = (attribute: Value): string => under(among, `${wordsKey(option)}.${attribute}`);
  if (typeof value === "number") return t(key("is"), { count: value });
  if (option.kind !== "text") return t(key(value));
  return t(key(value ? "is" : "off"), { text: isolated(String(value)) });
}
