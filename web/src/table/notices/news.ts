import type { Table } from "../../games/kind";
import { rulesTitle, sameRules } from "../../rules/house-rules";
import { explained, hasEffect, valueIn } from "../../rules/options";
import { isolated, t } from "../../words";
import { isHost, isRunning, memberName, memberOf, members } from "../members";

const CHANGES_TOLD = 2;

/** What has changed that the screen does not make plain. Hosts are not told their own doings. */
export function newsOf(before: Table | null, now: Table): string[] {
  if (!before || before.you !== now.you) return madeForYou(null, now);
  return [
    ...ofPeople(before, now),
    ...(isHost(before) && isHost(now)
      ? []
      : [...ofGames(before, now), ...ofRules(before, now), ...ofSettings(before, now)]),
    ...madeForYou(before, now),
  ];
}

function ofPeople(before: Table, now: Table): string[] {
  const news = [];
  for (const was of members(before).filter((member) => !member.level && member.id !== now.you)) {
    const is = memberOf(now, was.id);
    const name = isolated(was.name);
    if (!was.left && (!is || is.left)) news.push(t("news.left", { name }));
    else if (is && is.name !== was.name)
      news.push(t("news.renamed", { name, now: isolated(is.name) }));
  }
  if (before.host !== null && now.host !== null && now.host !== before.host)
    news.push(
      isHost(now) ? t("news.you-host") : t("news.host", { name: memberName(now, now.host) }),
    );
  return news;
}

function ofGames(before: Table, now: Table): string[] {
  if (!before.view || (now.view && now.game === before.game)) return [];
  const winner =
    before.players[before.view.winner ?? -1] ??
    before.players.find((was) => (memberOf(now, was.id)?.wins ?? 0) > was.wins);
  if (winner)
    return [
      winner.id === now.you ? t("news.you-won") : t("news.won", { name: isolated(winner.name) }),
    ];
  return isRunning(before) ? [t("news.ended", { name: memberName(now, now.host) })] : [];
}

function ofRules(before: Table, now: Table): string[] {
  if (sameRules(before, now)) return [];
  const changed = now.kind.options.filter(
    (option) =>
      before.rules[option.name] !== now.rules[option.name] && hasEffect(option, now.rules),
  );
  const told = before.preset === now.preset && changed.length <= CHANGES_TOLD ? changed : [];
  const sentences = told.map((option) => explained(option, valueIn(now.rules, option), now.rules));
  return [[t("news.rules", { rules: rulesTitle(now) }), ...sentences].join(" ")];
}

function ofSettings({ settings: was }: Table, { settings: is, hints }: Table): string[] {
  const span = (count: number): string => (count ? t("seconds", { count }) : t("off"));
  const told = {
    pace: `${t("pace")}: ${t(`pace.${is.pace}`).toLowerCase()}`,
    turn_clock: `${t("turn-clock")}: ${span(is.turn_clock).toLowerCase()}`,
    grace: is.grace ? `${t("grace")} ${span(is.grace)}` : t("news.no-stand-ins"),
    hints: t(hints ? "news.hints" : "news.no-hints"),
    locked: t(is.locked ? "refusal-locked" : "news.unlocked"),
  };
  return (Object.keys(told) as (keyof typeof told)[])
    .filter((setting) => was[setting] !== is[setting])
    .map((setting) => told[setting]);
}

function madeForYou(before: Table | null, now: Table): string[] {
  const made = now.aids?.made_for_you;
  const known = before?.game === now.game && before.aids?.made_for_you?.step === made?.step;
  if (!made || known || !(before || isRunning(now))) return [];
  return [t(`made-for-you.${made.haste}`, { move: now.kind.moveWords(now.rules, made.move) })];
}
