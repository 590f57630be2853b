import "../styles/calculator.css";
import type { ComponentChildren, JSX } from "preact";
import en from "../../../../../src/dudo/words/locales/en/hands/calculator.ftl";
import es from "../../../../../src/dudo/words/locales/es/hands/calculator.ftl";
import ru from "../../../../../src/dudo/words/locales/ru/hands/calculator.ftl";
import { Languages } from "../../../components/fields";
import { PageBar } from "../../../components/page-bar";
import { Pieces } from "../../../components/pieces/set";
import type { Rules } from "../../../generated/games/hands";
import { addCatalog, t } from "../../../words";
import { piecesOf } from "../pieces/poker";
import { MiaOdds } from "./mia";
import { PokerOdds } from "./poker";

addCatalog({ en, ru, es });

function Screen(props: Pick<Rules, "hands"> & { children: ComponentChildren }): JSX.Element {
  return (
    <div class={`manual hand-odds of-${props.hands}`}>
      <PageBar>{t("odds")}</PageBar>
      <main class="page">
        <Pieces.Provider value={piecesOf(props)}>{props.children}</Pieces.Provider>
        <Languages />
      </main>
    </div>
  );
}

/** The odds for people who play with real dice. */
export const CALCULATORS = {
  mia: (): JSX.Element => (
    <Screen hands="mia">
      <MiaOdds />
    </Screen>
  ),
  poker: (): JSX.Element => (
    <Screen hands="poker">
      <PokerOdds />
    </Screen>
  ),
};
