import "./guide.css";
import type { ComponentChildren, JSX } from "preact";
import en from "../../../src/dudo/words/locales/en/guides.ftl";
import es from "../../../src/dudo/words/locales/es/guides.ftl";
import ru from "../../../src/dudo/words/locales/ru/guides.ftl";
import { usePlace } from "../browser/navigation";
import { Languages } from "../components/fields";
import { PageBar } from "../components/page-bar";
import type { Chosen } from "../games/kind";
import { changedOptions, gameOf, rulesTitle } from "../rules/house-rules";
import { RulesSummary } from "../rules/summary";
import { addCatalog, t } from "../words";

addCatalog({ en, ru, es });

interface Props extends Chosen {
  children: ComponentChildren;
}

/** What is around any game's guide: the choice of game, and first of all the reader's own rules. */
export function GuideFrame({ house, picker, children }: Props): JSX.Element {
  usePlace();
  const ownRules = house.preset !== gameOf(house) || changedOptions(house).length > 0;
  return (
    <div class="manual">
      <PageBar>{t("guide")}</PageBar>
      <main class="page guide">
        {picker}
        {ownRules && (
          <section class="card">
            <h2>{t("guide-yours", { rules: rulesTitle(house) })}</h2>
            <RulesSummary house={house} />
          </section>
        )}
        {children}
        <Languages />
      </main>
    </div>
  );
}
