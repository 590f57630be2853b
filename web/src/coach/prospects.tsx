import "./coach.css";
import "./words";
import type { JSX } from "preact";
import { capitalised, t } from "../words";
import { percent } from "../words/numbers";
import { hundredths, moveName } from "./remarks";
import type { Prospect, Teller } from "./shapes";

interface Props {
  teller: Teller;
  prospects: Prospect[];
  made: object | null;
}

export function isOf(prospect: Prospect, move: object | null): boolean {
  return JSON.stringify(prospect.move) === JSON.stringify(move);
}

/** Moves side by side, the best first: the risk of each, and how far it falls short of the best. */
export function Prospects({ teller, prospects, made }: Props): JSX.Element {
  const ranked = [...prospects].sort((one, other) => one.loss - other.loss);
  const least = ranked[0]?.loss ?? 0;
  return (
    <table class="prospects">
      <thead>
        <tr>
          <td />
          <th scope="col">{t(teller.forLives ? "prospects.risk-lives" : "prospects.risk")}</th>
          <th scope="col">{t(teller.forLives ? "prospects.gap-lives" : "prospects.gap")}</th>
        </tr>
      </thead>
      <tbody>
        {ranked.map((each, place) => {
          const isMade = isOf(each, made);
          return (
            <tr key={place} class={isMade ? "made" : undefined}>
              <th scope="row">
                {each.move ? teller.drawn(each.move) : capitalised(moveName(teller, each))}
                {isMade && <small>{t("prospects.made")}</small>}
              </th>
              <td>
                <span class="risk" style={{ "--risk": `${100 * each.risk}%` }}>
                  {percent(each.risk)}
                </span>
              </td>
              <td>
                {place ? hundredths(each.loss - least) : <b class="tag">{t("prospects.best")}</b>}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
