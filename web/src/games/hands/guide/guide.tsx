import "./guide.css";
import type { JSX } from "preact";
import en from "../../../../../src/dudo/words/locales/en/hands/guide.ftl";
import es from "../../../../../src/dudo/words/locales/es/hands/guide.ftl";
import ru from "../../../../../src/dudo/words/locales/ru/hands/guide.ftl";
import { Link } from "../../../components/link";
import { Pieces } from "../../../components/pieces/set";
import { Chapter, Names, Questions, Steps, Tips } from "../../../guide/chapters";
import { GuideFrame } from "../../../guide/frame";
import { EveryOption, type Shown } from "../../../guide/house-rules";
import { LessonButton } from "../../../guide/lesson-button";
import { rulesQuery } from "../../../rules/house-rules";
import { hasEffect, type Option, valueIn, wordsKey } from "../../../rules/options";
import { addCatalog, t } from "../../../words";
import type { Chosen } from "../../kind";
import { TAUGHT } from "../coach/lesson";
import { OrderOfHands } from "../pieces/order";
import { piecesOf } from "../pieces/poker";
import { RULEBOOK } from "../rulebook";
import type { HandRules } from "../shapes";
import { EXAMPLES, Played } from "./example";

addCatalog({ en, ru, es });

const TIPS = {
  mia: ["mia-half", "mia-cornered", "mia-lie", "mia-take"],
  poker: ["poker-fresh", "poker-keep", "poker-count", "poker-under"],
};
const ALWAYS_ASKED = ["hand-players", "hand-lie", "hand-look"];
const QUESTIONS = { mia: ["mia-low"], poker: ["poker-kicker", "poker-straight"] };
/** The options that give a player another move, and so get a chapter where they are on. */
const TAUGHT_IN_FULL = ["ties", "pass_unseen", "top_hand", "specials"];

/** The reader opens, and outlasts a bad start. */
const IN_A_LESSON = { first_player: "first-seat", seating: "joined", lives: 3 };

export default function Guide({ house, picker }: Chosen): JSX.Element {
  const rules = house.rules as HandRules;
  const { hands } = rules;
  const options = RULEBOOK.options.filter((option) => hasEffect(option, rules));
  const extras = options.filter(
    (option) => TAUGHT_IN_FULL.includes(option.name) && valueIn(rules, option) !== option.base,
  );
  const steps = ["roll", "claim", "answer", rules.ties ? "take-ties" : "take", "doubt"];
  const lesson = { ...house, rules: { ...rules, ...IN_A_LESSON } };
  const presets = RULEBOOK.games.filter((game) => RULEBOOK.presets[game]?.hands === hands);

  const played = (name: string): JSX.Element | undefined => {
    const example = EXAMPLES[hands][name];
    return example && <Played rules={rules} example={example} />;
  };
  const exampleOf = (option: Option): Shown => ({
    value: valueIn({ hands, ...EXAMPLES[hands][option.name]?.rules }, option),
    picture: played(option.name),
  });

  return (
    <Pieces.Provider value={piecesOf(rules)}>
      <GuideFrame house={house} picker={picker}>
        <Chapter title="guide-play">
          <LessonButton house={lesson} taught={TAUGHT} />
          <Steps steps={steps.map((step) => `${hands}-steps.${step}`)} />
          {played("round")}
        </Chapter>
        <Chapter title="hand-order">
          <OrderOfHands rules={rules} />
          <p>{t(`guide-order.${hands}`)}</p>
          {played("ranking")}
        </Chapter>
        <Chapter title="guide-doubt">
          <p>{t("guide-doubt.true")}</p>
          {played("true")}
          <p>{t("guide-doubt.false")}</p>
          {played("false")}
        </Chapter>
        {hands === "poker" && (
          <Chapter title="guide-reroll">
            <p>{t("guide-reroll.about")}</p>
            {played("reroll")}
          </Chapter>
        )}
        {extras.map((option) => (
          <Chapter key={option.name} title={wordsKey(option)}>
            <p>{t(`taught-${option.name}`)}</p>
            {played(option.name)}
          </Chapter>
        ))}
        <Tips tips={TIPS[hands]}>
          <Link class="button" to={`/odds/${hands}`}>
            {t("odds")}
          </Link>
        </Tips>
        <Questions questions={[...ALWAYS_ASKED, ...QUESTIONS[hands]]} />
        <EveryOption house={house} options={options} exampleOf={exampleOf} />
        <Names presets={presets}>{t(`hand-names.${hands}`)}</Names>
        <Link class="button" to={`/cup${rulesQuery(house)}`}>
          {t("guide-cup")}
        </Link>
      </GuideFrame>
    </Pieces.Provider>
  );
}
