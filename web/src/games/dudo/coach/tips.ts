import type { Rules, ShowdownJson, ViewJson } from "../../../generated/games/dudo";
import { explained, hasEffect, valueIn } from "../../../rules/options";
import { firstUnknown, type Tip } from "../../../table/play/tips";
import { t } from "../../../words";
import { isTamed } from "../counting";
import { RULEBOOK } from "../rulebook";
import type { DudoRules, DudoTable } from "../shapes";

type Topic = keyof Rules | false;

/** What else has to be said with an option. */
const WITH: Partial<Record<keyof Rules, keyof Rules>> = { calza: "calza_prize" };

function tipOn(rules: DudoRules, name: keyof Rules): Tip {
  const options = RULEBOOK.options.filter(
    (option) => option.name === name || option.name === WITH[name],
  );
  const told = options.filter((option) => hasEffect(option, rules));
  return {
    id: told.map((option) => `${option.name}.${valueIn(rules, option)}`).join(" "),
    text: told.map((option) => explained(option, valueIn(rules, option), rules)).join(" "),
  };
}

function tipsOn(rules: DudoRules, topics: Topic[]): Tip[] {
  return topics.filter((topic) => topic !== false).map((topic) => tipOn(rules, topic));
}

/** A rule that the reader has not met: first what has just happened, then what they may do. */
export function tipInPlay({ rules }: DudoTable, view: ViewJson): Tip | undefined {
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
      rules.lives > 0 && "lives",
      !view.palifico && !isTamed(rules, view) && "wild_ones",
      view.wild && rules.ones_tamed && "ones_tamed",
      bid !== null && "raising",
      onesApart && "ones",
      legal.can.includes("calza") && "calza",
      legal.can.includes("pass") && "passing",
      legal.can.includes("show") && "show_and_reroll",
      legal.can.includes("reroll") && "reroll",
    ]),
  ]);
}

export function tipAtShowdown(
  { rules }: DudoTable,
  showdown: ShowdownJson,
  told: boolean,
): Tip | undefined {
  const { call, verdict } = showdown;
  return firstUnknown(
    tipsOn(rules, [
      call === "calza" && "calza",
      told && verdict === "exact" && rules.exact !== "doubter" && "exact",
      call === "doubt" && rules.loss !== "one" && "loss",
      told && rules.next_starter === "rotation" && "next_starter",
    ]),
  );
}
