import "../styles/guide.css";
import type { JSX } from "preact";
import enGuide from "../../../../../src/dudo/words/locales/en/guide.ftl";
import esGuide from "../../../../../src/dudo/words/locales/es/guide.ftl";
import ruGuide from "../../../../../src/dudo/words/locales/ru/guide.ftl";
import { go, tablePath, usePlace } from "../../../browser/navigation";
import { Languages } from "../../../components/fields";
import { Link } from "../../../components/link";
import { PageBar } from "../../../components/page-bar";
import { useAttempt } from "../../../hooks/attempt";
import { EASIEST } from "../../../preferences";
import { explained, type Option, valueIn, valuesOf } from "../../../rules/options";
import { sitWithBots } from "../../../table/bot-game";
import { learn } from "../../../table/play/tips";
import { addCatalog, t } from "../../../words";
import { lessonTable, TAUGHT } from "../coach/lesson";
import { RULEBOOK } from "../rulebook";
import { EXAMPLES, exampleRules, PLAIN, Played } from "./example";

addCatalog({ en: enGuide, ru: ruGuide, es: esGuide });

const STEPS = ["roll", "bid", "raise", "doubt", "win"];
const TIPS = ["count", "strong", "listen", "little", "doubt"];
const QUESTIONS = ["how-many", "meaning", "who-loses", "jokers", "no-dice"];
const HISTORY = ["roots", "bluff", "perudo", "film", "owners"];

export default function Guide(): JSX.Element {
  usePlace();
  return (
    <div class="manual">
      <PageBar>{t("guide")}</PageBar>
      <main class="page guide">
        <section class="card">
          <h2>{t("guide-play")}</h2>
          <LessonButton />
          <ol class="steps">
            {STEPS.map((step) => (
              <li key={step}>{t(`guide-play.${step}`)}</li>
            ))}
          </ol>
          {EXAMPLES.basics && <Played example={EXAMPLES.basics} />}
        </section>
        <section class="card">
          <h2>{t("guide-tips")}</h2>
          <ul class="steps">
            {TIPS.map((tip) => (
              <li key={tip}>
                <b>{t(`tip-${tip}`)}</b> {t(`tip-${tip}.why`)}
              </li>
            ))}
          </ul>
          <Link class="button" to="/odds">
            {t("odds")}
          </Link>
        </section>
        <section class="card">
          <h2>{t("guide-questions")}</h2>
          <div class="options">
            {QUESTIONS.map((question) => (
              <details key={question}>
                <summary>{t(`question-${question}`)}</summary>
                <p>{t(`question-${question}.answer`)}</p>
              </details>
            ))}
          </div>
        </section>
        <section class="card">
          <h2>{t("every-option")}</h2>
          <div class="options">
            {RULEBOOK.options.map((option) => (
              <HouseRule key={option.name} option={option} />
            ))}
          </div>
        </section>
        <section class="card">
          <h2>{t("guide-names")}</h2>
          {Object.keys(RULEBOOK.presets).map((preset) => (
            <p key={preset}>
              <Link to={`/?preset=${preset}`}>{t(`preset-${preset}`)}</Link>.{" "}
              {t(`preset-${preset}.about`)}{" "}
              <small>{t("also-called", { names: t(`preset-${preset}.also`) })}</small>
            </p>
          ))}
          <p>{t("guide-names.words")}</p>
        </section>
        <section class="card">
          <h2>{t("guide-history")}</h2>
          {HISTORY.map((part) => (
            <p key={part}>{t(`guide-history.${part}`)}</p>
          ))}
        </section>
        <Languages />
      </main>
    </div>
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

function LessonButton(): JSX.Element {
  const { run, problem } = useAttempt();
  const begin = async (): Promise<void> => {
    const rules = exampleRules({ rules: { first_player: "first-seat" }, steps: [] });
    lessonTable.value = await sitWithBots({ kind: RULEBOOK, preset: PLAIN, rules }, 1, EASIEST);
    learn(...TAUGHT);
    go(tablePath(lessonTable.value));
  };
  return (
    <>
      <button type="button" class="primary" onClick={() => run(begin)}>
        {t("guide-lesson")}
      </button>
      {problem}
    </>
  );
}
