import enCoaching from "../../../src/dudo/words/locales/en/coaching.ftl";
import enGame from "../../../src/dudo/words/locales/en/game.ftl";
import enPage from "../../../src/dudo/words/locales/en/page.ftl";
import enRefusals from "../../../src/dudo/words/locales/en/refusals.ftl";
import enRules from "../../../src/dudo/words/locales/en/rules.ftl";
import esCoaching from "../../../src/dudo/words/locales/es/coaching.ftl";
import esGame from "../../../src/dudo/words/locales/es/game.ftl";
import esPage from "../../../src/dudo/words/locales/es/page.ftl";
import esRefusals from "../../../src/dudo/words/locales/es/refusals.ftl";
import esRules from "../../../src/dudo/words/locales/es/rules.ftl";
import ruCoaching from "../../../src/dudo/words/locales/ru/coaching.ftl";
import ruGame from "../../../src/dudo/words/locales/ru/game.ftl";
import ruPage from "../../../src/dudo/words/locales/ru/page.ftl";
import ruRefusals from "../../../src/dudo/words/locales/ru/refusals.ftl";
import ruRules from "../../../src/dudo/words/locales/ru/rules.ftl";

export const CATALOGS = {
  en: [enCoaching, enGame, enPage, enRefusals, enRules],
  ru: [ruCoaching, ruGame, ruPage, ruRefusals, ruRules],
  es: [esCoaching, esGame, esPage, esRefusals, esRules],
};
