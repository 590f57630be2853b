import { changedOptions, flatRules, type HouseRules } from "./house-rules";
import { readValue } from "./options";
import { readRules } from "./presets";

export function rulesPath(house: HouseRules): string {
  const changes = changedOptions(house).map(({ name }) => [name, String(house.rules[name])]);
  return `/?${new URLSearchParams([["preset", house.preset], ...changes])}`;
}

/** The rules in a shared link, and the names of the options in it that could not be used. */
export function linkedRules(search: string): { house: HouseRules; ignored: string[] } | null {
  const flat = Object.fromEntries(new URLSearchParams(search));
  if (flat.preset === undefined) return null;
  const house = readRules(flat);
  const ignored = house.kind.options
    .filter((option) => {
      const written = flat[option.name];
      return written !== undefined && readValue(option, written) === undefined;
    })
    .map((option) => option.name);
  if (house.preset !== flat.preset) ignored.unshift("preset");
  return { house, ignored };
}

/** The file that `dudo --rules` reads. JSON writes these values as TOML does, but for DEL. */
export function rulesToml(house: HouseRules): string {
  return Object.entries(flatRules(house))
    .map(([name, value]) => `${name} = ${JSON.stringify(value).replaceAll("\x7f", "\\u007f")}\n`)
    .join("");
}
