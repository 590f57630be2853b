import type { JSX } from "preact";
import { t } from "../words";
import { Die } from "./pieces/die";
import { IVORY } from "./pieces/ivory";
import { Cup, Pieces } from "./pieces/set";

export function Brand(): JSX.Element {
  return (
    <header class="brand">
      <div class="still-life">
        <Pieces.Provider value={IVORY}>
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
