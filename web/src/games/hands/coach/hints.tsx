import type { JSX } from "preact";
import type { Hints, RerollOdds, ViewJson } from "../../../generated/games/hands";
import { diceHidden } from "../../../preferences";
import { diceCovered } from "../../../table/play/cover";
import { Suggestion } from "../../../table/play/suggestion";
import { t } from "../../../words";
import { percent } from "../../../words/numbers";
import { type Draft, moveOf, useAdvice } from "../controls/draft";
import { rankOf } from "../ladder";
import { type HandRules, type HandTable, type Move, useHandTable } from "../shapes";
import { diceWords, handWords } from "../words/hands";

/** A chance may say something of the dice behind it, so it is hidden with them. */
function hintsAt(table: HandTable): Hints | null {
  return diceCovered.value ? null : (table.aids?.hints ?? null);
}

export function StandingChance(): JSX.Element | null {
  const standing = hintsAt(useHandTable().table)?.standing ?? null;
  if (standing === null) return null;
  return <p class="chance">{t("hand-chance.standing", { chance: percent(standing) })}</p>;
}

/** For under the reader's cup: the odds of taking it, or of the re-roll or claim being chosen. */
export function chanceWords(table: HandTable, view: ViewJson, draft: Draft | null): string | null {
  if (!draft) return takingWords(table);
  // The place is needed to say how to see hidden dice, and must not change at a peek.
  return diceHidden.value ? null : draftWords(table, view, draft);
}

function takingWords({ aids, rules, view }: HandTable): string | null {
  const { beating = null, showing = null, aim } = aids?.hints ?? {};
  if (beating === null) return null;
  const tie = rankOf(rules, aim) === rankOf(rules, view?.claim?.hand);
  const key = `hand-chance.${tie ? "match" : "beat"}${rules.hands === "poker" ? "-if-true" : ""}`;
  const words = t(key, { chance: percent(beating) });
  return showing ? `${words}\n${t("hand-chance.showing", { chance: percent(showing) })}` : words;
}

function chosenReroll(hints: Hints, view: ViewJson, draft: Draft): RerollOdds | undefined {
  const picked = moveOf(view, draft).dice?.sort((one, other) => other - one);
  return hints.rerolls.find(({ dice }) => `${dice}` === `${picked}`);
}

export function RerollChance({
  view,
  draft,
}: {
  view: ViewJson;
  draft: Draft;
}): JSX.Element | null {
  const hints = hintsAt(useHandTable().table);
  const chosen = hints && chosenReroll(hints, view, draft);
  return chosen ? <span class="chance">{percent(chosen.chance)}</span> : null;
}

function draftWords(table: HandTable, view: ViewJson, draft: Draft): string | null {
  const hints = hintsAt(table);
  if (!hints) return null;
  const above = (hand: number[] | null): number =>
    rankOf(table.rules, hand) - rankOf(table.rules, view.legal.least);
  const [best] = hints.rerolls;
  if (!best) {
    const topping = hints.topping[above(draft.hand)];
    return topping === undefined ? null : t("hand-chance.topping", { chance: percent(topping) });
  }
  const chosen = chosenReroll(hints, view, draft);
  const aim = above(hints.aim) > 0 ? "better" : "enough";
  const chances = { best: percent(best.chance), chance: percent(chosen?.chance ?? 0) };
  const say = (key: string): string => t(`hand-chance.${key}`, chances);
  // Two lines whatever is picked, so that the dice do not move under the finger.
  if (!chosen) return `${say("tap")}\n${say(`best-for-${aim}`)}`;
  const risky = aim === "better" && chosen.enough < 1;
  const risk = t("hand-chance.risk", { chance: percent(1 - chosen.enough) });
  return `${say(aim)}\n${risky ? risk : say("best")}`;
}

function advisedWords(rules: HandRules, { type, hand, dice }: Move): string {
  if (hand) return `${t("make-claim")}: ${handWords(rules, hand)}`;
  return dice ? t("reroll-die", { face: diceWords(rules, dice) }) : t(`hand-answer.${type}`);
}

export function Suggested(): JSX.Element {
  const { rules } = useHandTable().table;
  const advice = useAdvice();
  if (!advice) return <p class="speech">{t("suggest.covered")}</p>;
  const { move, reason, chance, contrast } = advice;
  return (
    <Suggestion
      move={advisedWords(rules, move)}
      reason={`hand-advice-${reason}`}
      chance={chance}
      contrast={contrast}
    />
  );
}
