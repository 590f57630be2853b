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
  needs: string | null;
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
  return needs === null || (rules[needs] !== false && rules[needs] !== "off");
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
export function explained({ name, kind }: Option, value: Value, among: AnyRules = {}): string {
  const key = (attribute: Value): string => under(among, `option-${name}.${attribute}`);
  if (typeof value === "number") return t(key("is"), { count: value });
  if (kind !== "text") return t(key(value));
  return t(key(value ? "is" : "off"), { text: isolated(String(value)) });
}
