import type { JSX } from "preact";
import enGuide from "../../../../../src/dudo/words/locales/en/guide.ftl";
import esGuide from "../../../../../src/dudo/words/locales/es/guide.ftl";
import ruGuide from "../../../../../src/dudo/words/locales/ru/guide.ftl";
import { Link } from "../../../components/link";
import { Chapter, Names, Questions, Steps, Tips } from "../../../guide/chapters";
import { GuideFrame } from "../../../guide/frame";
import { EveryOption, type Shown } from "../../../guide/house-rules";
import { LessonButton } from "../../../guide/lesson-button";
import { type Option, valueIn } from "../../../rules/options";
import { addCatalog, t } from "../../../words";
import type { Chosen } from "../../kind";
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

export default function Guide(chosen: Chosen): JSX.Element {
  return (
    <GuideFrame {...chosen}>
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
      <EveryOption house={chosen.house} options={RULEBOOK.options} exampleOf={exampleOf} />
      <Names presets={Object.keys(RULEBOOK.presets)}>{t("dudo-names")}</Names>
      <Chapter title="guide-history">
        {HISTORY.map((part) => (
          <p key={part}>{t(`guide-history.${part}`)}</p>
        ))}
      </Chapter>
    </GuideFrame>
  );
}

function exampleOf(option: Option): Shown | undefined {
  const example = EXAMPLES[option.name];
  if (!example) return undefined;
  return { value: valueIn(exampleRules(example), option), picture: <Played example={example} /> };
}
