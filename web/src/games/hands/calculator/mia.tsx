import type { JSX } from "preact";
import { Bar } from "../../../calculator/bar";
import { useAnswer } from "../../../hooks/answer";
import { t } from "../../../words";
import { percent } from "../../../words/numbers";
import { ladderOf, type Ranking } from "../ladder";
import { DrawnMove } from "../pieces/hand";
import { askOdds } from "./asking";

const MIA: Ranking = { hands: "mia", specials: false };

/** Every roll of Mia is a fresh one, so one table answers every question. */
export function MiaOdds(): JSX.Element {
  const { answer, status } = useAnswer(() => askOdds({ hands: "mia" }), []);
  return (
    <section class="card">
      <h2 id="mia-odds">{t("mia-odds")}</h2>
      <small>{t("mia-odds.about")}</small>
      {status}
      {answer && (
        <table class="odds-chart" aria-labelledby="mia-odds">
          <thead>
            <tr>
              <th scope="col">{t("mia-odds.claim")}</th>
              <th scope="col">{t("mia-odds.higher")}</th>
              <th scope="col">{t("mia-odds.at-least")}</th>
            </tr>
          </thead>
          <tbody>
            {ladderOf(MIA).map(({ key, hand, rank }) => (
              <tr key={key}>
                <th scope="row">
                  <DrawnMove rules={MIA} move={{ type: "claim", hand }} />
                  <b aria-hidden="true"> {key}</b>
                </th>
                <td>
                  <Bar chance={answer.at_least[rank + 1] ?? 0} />
                </td>
                <td>{percent(answer.at_least[rank] ?? 0)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
