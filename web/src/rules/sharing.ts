import { RULEBOOKS } from "../games/kinds";
import { flatRules, type HouseRules, type Rulebook, rulesQuery, sameRules } from "./house-rules";
import { readValue } from "./options";
import { presetRules, readRules, toldGame } from "./presets";

export function rulesPath(house: HouseRules): string {
  return `/${rulesQuery(house)}`;
}

/** The rules that a newcomer is offered go without saying. */
function screenPath(screen: string, house: HouseRules): string {
  return sameRules(house, presetRules("")) ? screen : screen + rulesQuery(house);
}

export function guidePath(house: HouseRules): string {
  return screenPath("/guide", house);
}

export function cupPath(house: HouseRules): string {
  return screenPath("/cup", house);
}

interface Linked {
  house: HouseRules;
  /** The options in the link whose values are not valid, and those that are another game's. */
  ignored: string[];
  foreign: string[];
}

function has({ options }: Rulebook, name: string): boolean {
  return options.some((option) => option.name === name);
}

/** The rules in a shared link. */
export function linkedRules(search: string): Linked | null {
  const flat = Object.fromEntries(new URLSearchParams(search));
  if (flat.preset === undefined && !toldGame(flat)) return null;
  const house = readRules(flat);
  const ignored = house.kind.options
    .filter((option) => {
      const written = flat[option.name];
      return written !== undefined && readValue(option, written) === undefined;
    })
    .map((option) => option.name);
  if (house.preset !== (flat.preset ?? house.preset)) ignored.unshift("preset");
  const foreign = Object.keys(flat).filter(
    (name) => !has(house.kind, name) && RULEBOOKS.some((other) => has(other, name)),
  );
  return { house, ignored, foreign };
}

/** The file that `dudo --rules` reads. JSON writes these values as TOML does, but for DEL. */
export function rulesToml(house: HouseRules): string {
  return Object.entries(flatRules(house))
    .map(([name, value]) => `${name} = ${JSON.stringify(value).replaceAll("\x7f", "\\u007f")}\n`)
    .join("");
}
