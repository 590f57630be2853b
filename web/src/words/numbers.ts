import { language } from ".";

export function decimal(number: number): string {
  return number.toLocaleString(language.value, { maximumFractionDigits: 1, useGrouping: false });
}

/** Only the impossible is 0%, and only the certain 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return "<1%";
  if (chance > 0.99 && chance < 1) return ">99%";
  return `${Math.round(chance * 100)}%`;
}
