import "./guide.css";
import type { ComponentChildren, JSX } from "preact";
import en from "../../../src/dudo/words/locales/en/guides.ftl";
import es from "../../../src/dudo/words/locales/es/guides.ftl";
import ru from "../../../src/dudo/words/locales/ru/guides.ftl";
import { usePlace } from "../browser/navigation";
import { Languages } from "../components/fields";
import { PageBar } from "../components/page-bar";
import { addCatalog, t } from "../words";

addCatalog({ en, ru, es });

/** What is around any game's guide. */
export function GuideFrame({ children }: { children: ComponentChildren }): JSX.Element {
  usePlace();
  return (
    <div class="manual">
      <PageBar>{t("guide")}</PageBar>
      <main class="page guide">
        {children}
        <Languages />
      </main>
    </div>
  );
}
