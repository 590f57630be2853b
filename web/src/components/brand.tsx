import "./brand.css";
import type { JSX } from "preact";
import { t } from "../words";
import { Face, type Looks } from "./faces/face";
import { Name } from "./name";
import { Die } from "./pieces/die";
import { IVORY } from "./pieces/ivory";
import { Cup, Pieces } from "./pieces/set";

/** The game's name on a table, with `company` sitting round it. */
export function Brand({ company = [] }: { company?: (Looks & { name?: string })[] }): JSX.Element {
  return (
    <header class="brand">
      <div class="brand-table">
        <div class="still-life">
          <Pieces.Provider value={IVORY}>
            <Die face={5} />
            <Cup />
            <Die face={1} />
          </Pieces.Provider>
        </div>
        <h1>Dudo</h1>
        {company.map((sitter, place) => (
          <span key={place} class="sitter" style={onRim(place, company.length)} aria-hidden="true">
            <Face of={sitter} />
            {sitter.name && <Name>{sitter.name}</Name>}
          </span>
        ))}
      </div>
      <p>{t("tagline")}</p>
    </header>
  );
}

/** Clockwise from the top left, or from the top if the company is odd. */
function onRim(place: number, count: number): { left: string; top: string } {
  const angle = (2 * Math.PI * (count % 2 ? place : place - 0.5)) / count;
  return { left: `${50 + 50 * Math.sin(angle)}%`, top: `${50 - 50 * Math.cos(angle)}%` };
}
