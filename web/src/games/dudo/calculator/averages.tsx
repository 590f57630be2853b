import type { JSX } from "preact";
import { language, t } from "../../../words";
import { countsFor } from "../counting";
import { upTo } from "./range";

const LISTED = [...upTo(20), 25, 30, 35, 40, 45, 50];
/** Any face that is not the joker. */
const PLAIN = 2;

interface Props {
  sides: number;
  /** How many dice the reader cannot see. */
  unseen: number;
  /** Whether jokers help the bid that the reader is asking about. */
  helped: boolean;
}

export function Averages({ sides, unseen, helped }: Props): JSX.Element {
  const rows = [...new Set([...LISTED, unseen])].filter(Boolean).sort((a, b) => a - b);
  const columns = [true, false].map((wild) => ({
    title: t(wild ? "odds-with-jokers" : "odds-without-jokers"),
    hits: upTo(sides).filter((die) => countsFor(die, PLAIN, wild)).length,
    applies: wild === helped,
  }));
  const longest = Math.max(...rows) * Math.max(...columns.map(({ hits }) => hits));
  const tenths = new Intl.NumberFormat(language.value, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    useGrouping: false,
  });
  return (
    <section class="card averages">
      <h2 id="averages">{t("averages")}</h2>
      <small>{t("odds-averages")}</small>
      <table aria-labelledby="averages">
        <thead>
          <tr>
            <th scope="col">{t("odds-unseen")}</th>
            {columns.map(({ title, hits }) => (
              <th key={title} scope="col">
                {title} <small>{t("averages.share", { hits, sides })}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row} aria-current={row === unseen || undefined}>
              <th scope="row">
                <b>{row}</b> {row === unseen && <small>{t("averages.yours")}</small>}
              </th>
              {columns.map(({ title, hits, applies }) => (
                <td key={title} class={applies ? "applies" : undefined}>
                  <span style={{ "--share": (row * hits) / longest }}>
                    {tenths.format((row * hits) / sides)}
                  </span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <small>{t("averages.use")}</small>
    </section>
  );
}
