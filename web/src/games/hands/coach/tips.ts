import type { Rules, ViewJson } from "../../../generated/games/hands";
import { explained, valueIn } from "../../../rules/options";
import { firstUnknown, type Tip } from "../../../table/play/tips";
import { t } from "../../../words";
import { stakesAreDoubled } from "../ladder";
import { RULEBOOK } from "../rulebook";
import type { HandRules } from "../shapes";

function tipsOn(rules: HandRules, topics: (keyof Rules | false)[]): Tip[] {
  return topics.flatMap((topic) =>
    RULEBOOK.options
      .filter(({ name }) => name === topic)
      .map((option) => ({
        id: `${option.name}.${valueIn(rules, option)}`,
        text: explained(option, valueIn(rules, option)),
      })),
  );
}

/** A rule that the reader has not met: first what cannot wait, then what they may do. */
export function tipInPlay(rules: HandRules, view: ViewJson): Tip | undefined {
  const { can, least } = view.legal;
  const basics = (topic: string): Tip => ({ id: `hand-${topic}`, text: t(`hand-tip.${topic}`) });
  return firstUnknown([
    ...tipsOn(rules, [
      stakesAreDoubled(rules, view) && "top_hand",
      view.direction < 0 && "specials",
    ]),
    basics(can.includes("doubt") ? "answer" : "claim"),
    ...(can.includes("reroll") ? [basics("reroll")] : []),
    {
      id: `hands.${rules.hands}`,
      text: t("hand-tip.order", { order: t(`option-hands.${rules.hands}`) }),
    },
    ...tipsOn(rules, [
      can.includes("pass") && "pass_unseen",
      least !== null && view.claim !== null && rules.ties && "ties",
      least !== null && rules.hands === "mia" && rules.specials && "specials",
    ]),
  ]);
}
