import { stored } from "../browser/storage";
import { RULEBOOKS } from "../games/kinds";
import { changedOptions, flatRules, gameOf, type HouseRules, type Rulebook } from "./house-rules";
import { readValue } from "./options";

type Flat = Record<string, unknown>;

/** A preset's name says which game it is. */
export function presetRules(name: string): HouseRules {
  const owner = RULEBOOKS.find((kind) => Object.keys(kind.presets).includes(name));
  const kind = owner ?? RULEBOOKS[0];
  const preset = owner ? name : kind.default_preset;
  return { kind, preset, rules: { ...kind.presets[preset] } };
}

/** The game whose rules these are, if they have no preset and set its telling option. */
export function toldGame(flat: Flat): Rulebook | undefined {
  return RULEBOOKS.find(({ toldBy }) => toldBy && toldBy in flat && !("preset" in flat));
}

function validIn(flat: Flat, kind: Rulebook): HouseRules["rules"] {
  const valid = kind.options.flatMap((option) => {
    const value = option.name in flat ? readValue(option, String(flat[option.name])) : undefined;
    return value === undefined ? [] : [[option.name, value]];
  });
  return Object.fromEntries(valid);
}

/** Rules that start from the base of each option go by the name of the nearest preset. */
function fromTheBase(flat: Flat, kind: Rulebook): HouseRules {
  const base = Object.fromEntries(kind.options.map(({ name, base }) => [name, base]));
  const rules = { ...base, ...validIn(flat, kind) };
  const distance = (house: HouseRules): number =>
    changedOptions(house).reduce((sum, { name }) => sum + (name === kind.toldBy ? 99 : 1), 0);
  return Object.keys(kind.presets)
    .map((preset) => ({ kind, preset, rules }))
    .reduce((nearest, each) => (distance(each) < distance(nearest) ? each : nearest));
}

/** Rules from a flat table that may be old or mistyped. What is not valid keeps its usual value. */
export function readRules(flat: Flat): HouseRules {
  const told = toldGame(flat);
  if (told) return fromTheBase(flat, told);
  const { kind, preset, rules } = presetRules(String(flat.preset));
  return { kind, preset, rules: { ...rules, ...validIn(flat, kind) } };
}

const remembered = stored<Flat>("rules", {});
const byGame = stored<Record<string, Flat>>("rules-by-game", {});

export function lastRules(): HouseRules {
  return readRules(remembered.value);
}

/** The rules that this game was last played by on this device. */
export function lastRulesOf(game: string): HouseRules {
  const last = lastRules();
  return gameOf(last) === game ? last : readRules(byGame.value[game] ?? { preset: game });
}

export function rememberRules(house: HouseRules): void {
  const last = lastRules();
  byGame.value = { ...byGame.value, [gameOf(last)]: flatRules(last) };
  remembered.value = flatRules(house);
}
