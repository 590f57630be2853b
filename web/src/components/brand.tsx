import type { JSX } from "preact";
import { t } from "../words";
import { Cup } from "./cup";
import { Die, Pieces } from "./die";

export function Brand(): JSX.Element {
  return (
    <header class="brand">
      <div class="still-life">
        <Pieces.Provider value="dice">
          <Die face={5} />
          <Cup />
          <Die face={1} />
          <Die face={5} />
        </Pieces.Provider>
      </div>
      <h1>Dudo</h1>
      <p>{t("tagline")}</p>
    </header>
  );
}
