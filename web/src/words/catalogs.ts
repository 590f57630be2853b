import enCoaching from "../../../src/dudo/locales/en/coaching.ftl";
import enGame from "../../../src/dudo/locales/en/game.ftl";
import enPage from "../../../src/dudo/locales/en/page.ftl";
import enRefusals from "../../../src/dudo/locales/en/refusals.ftl";
import enRules from "../../../src/dudo/locales/en/rules.ftl";
import esCoaching from "../../../src/dudo/locales/es/coaching.ftl";
import esGame from "../../../src/dudo/locales/es/game.ftl";
import esPage from "../../../src/dudo/locales/es/page.ftl";
import esRefusals from "../../../src/dudo/locales/es/refusals.ftl";
import esRules from "../../../src/dudo/locales/es/rules.ftl";
import ruCoaching from "../../../src/dudo/locales/ru/coaching.ftl";
import ruGame from "../../../src/dudo/locales/ru/game.ftl";
import ruPage from "../../../src/dudo/locales/ru/page.ftl";
import ruRefusals from "../../../src/dudo/locales/ru/refusals.ftl";
import ruRules from "../../../src/dudo/locales/ru/rules.ftl";

export const CATALOGS = {
  en: [enCoaching, enGame, enPage, enRefusals, enRules],
  ru: [ruCoaching, ruGame, ruPage, ruRefusals, ruRules],
  es: [esCoaching, esGame, esPage, esRefusals, esRules],
};
