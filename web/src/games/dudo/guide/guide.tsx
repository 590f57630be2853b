import type { JSX } from "preact";
import enGuide from "../../../../../src/dudo/words/locales/en/guide.ftl";
import esGuide from "../../../../../src/dudo/words/locales/es/guide.ftl";
import ruGuide from "../../../../../src/dudo/words/locales/ru/guide.ftl";
import { Link } from "../../../components/link";
import { Chapter, Names, Questions, Steps, Tips } from "../../../guide/chapters";
import { GuideFrame } from "../../../guide/frame";
import { LessonButton } from "../../../guide/lesson-button";
import { explained, type Option, valueIn, valuesOf } from "../../../rules/options";
import { addCatalog, t } from "../../../words";
import { TAUGHT } from "../coach/lesson";
import { RULEBOOK } from "../rulebook";
import { EXAMPLES, exampleRules, PLAIN, Played } from "./example";

addCatalog({ en: enGuide, ru: ruGuide, es: esGuide });

const STEPS = ["roll", "bid", "raise", "doubt", "win"];
const TIPS = ["count", "strong", "listen", "little", "doubt"];
const QUESTIONS = ["how-many", "meaning", "who-loses", "jokers", "no-dice"];
const HISTORY = ["roots", "bluff", "perudo", "film", "owners"];

const LESSON = {
  kind: RULEBOOK,
  preset: PLAIN,
  rules: exampleRules({ rules: { first_player: "first-seat" }, steps: [] }),
};

export default function Guide(): JSX.Element {
  return (
    <GuideFrame>
      <Chapter title="guide-play">
        <LessonButton house={LESSON} taught={TAUGHT} />
        <Steps steps={STEPS.map((step) => `dudo-steps.${step}`)} />
        {EXAMPLES.basics && <Played example={EXAMPLES.basics} />}
      </Chapter>
      <Tips tips={TIPS}>
        <Link class="button" to="/odds">
          {t("odds")}
        </Link>
      </Tips>
      <Questions questions={QUESTIONS} />
      <Chapter title="every-option">
        <div class="options">
          {RULEBOOK.options.map((option) => (
            <HouseRule key={option.name} option={option} />
          ))}
        </div>
      </Chapter>
      <Names presets={Object.keys(RULEBOOK.presets)}>{t("dudo-names")}</Names>
      <Chapter title="guide-history">
        {HISTORY.map((part) => (
          <p key={part}>{t(`guide-history.${part}`)}</p>
        ))}
      </Chapter>
    </GuideFrame>
  );
}

function HouseRule({ option }: { option: Option }): JSX.Element {
  const example = EXAMPLES[option.name];
  const value = example && valueIn(exampleRules(example), option);
  const listed = option.kind === "flag" || option.kind === "choice";
  return (
    <details data-option={option.name}>
      <summary>{t(`option-${option.name}`)}</summary>
      <div class="stack">
        <p>{t(`effect-${option.name}`)}</p>
        {listed && (
          <ul class="steps">
            {valuesOf(option).map((each) => (
              <li key={String(each)}>
                {explained(option, each)} {each === value && <b class="tag">{t("example")}</b>}
              </li>
            ))}
          </ul>
        )}
        {example && <Played example={example} />}
      </div>
    </details>
  );
}
