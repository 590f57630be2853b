import type { Rules, ShowdownJson, TableMessage, ViewJson } from "../generated/protocol";
import { explained, hasEffect, OPTIONS } from "../rules/house-rules";
import { stored } from "../storage";
import { t } from "../words";

/** A rule in a sentence or two. The same rule with another value is another tip. */
export interface Tip {
  id: string;
  text: string;
}

export const tipsWanted = stored("tips", true);
const learned = stored<string[]>("learned", []);

export function learn(...ids: string[]): void {
  learned.value = [...new Set([...learned.peek(), ...ids])];
}

/** Asking for tips again starts them afresh. */
export function wantTips(wanted: boolean): void {
  tipsWanted.value = wanted;
  if (wanted) learned.value = [];
}

type Topic = keyof Rules | false;

/** What else has to be said with an option. */
const WITH: Partial<Record<keyof Rules, keyof Rules>> = { calza: "calza_prize" };

function tipOn(rules: Rules, name: keyof Rules): Tip {
  const options = OPTIONS.filter((option) => option.name === name || option.name === WITH[name]);
  const told = options.filter((option) => hasEffect(option, rules));
  return {
    id: told.map((option) => `${option.name}.${rules[option.name]}`).join(" "),
    text: told.map((option) => explained(option, rules[option.name])).join(" "),
  };
}

function firstUnknown(tips: Tip[]): Tip | undefined {
  return tips.find(({ id }) => tipsWanted.value && id && !learned.value.includes(id));
}

function tipsOn(rules: Rules, topics: Topic[]): Tip[] {
  return topics.filter((topic) => topic !== false).map((topic) => tipOn(rules, topic));
}

/** A rule that the reader has not met: first what has just happened, then what they may do. */
export function tipInPlay({ rules }: TableMessage, view: ViewJson): Tip | undefined {
  const { bid, legal, moves } = view;
  const onesApart = view.wild && bid !== null;
  return firstUnknown([
    ...tipsOn(rules, [
      onesApart && moves.slice(1).some((move) => move.face === 1) && "ones",
      (view.palifico || view.phase === "choice") && "palifico",
      view.blind.length > 0 && "blind_last_die",
    ]),
    { id: "basics", text: t("tip.basics") },
    ...tipsOn(rules, [
      !view.palifico && "wild_ones",
      bid !== null && "raising",
      onesApart && "ones",
      legal.can.includes("calza") && "calza",
      legal.can.includes("pass") && "passing",
      legal.can.includes("show") && "show_and_reroll",
      legal.can.includes("reroll") && "reroll",
    ]),
  ]);
}

export function tipAtShowdown({ rules }: TableMessage, showdown: ShowdownJson): Tip | undefined {
  const { call, verdict } = showdown;
  return firstUnknown(
    tipsOn(rules, [
      call === "calza" && "calza",
      verdict === "exact" && rules.exact !== "doubter" && "exact",
      call === "doubt" && rules.loss !== "one" && "loss",
    ]),
  );
}
