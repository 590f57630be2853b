import "../styles/review.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../../../components/icon";
import type { Review, Rules } from "../../../generated/games/dudo";
import { t } from "../../../words";
import { nameOf } from "../../../words/players";
import type { DudoCompany } from "../shapes";
import { DiceChart } from "./dice-chart";
import { OpenRound } from "./round";
import { Tallies } from "./tallies";

export function Reviewed({ rules, review }: { rules: Rules; review: Review }): JSX.Element {
  const [index, setIndex] = useState(0);
  const { rounds, order, winner } = review;
  const round = rounds[index];
  const players = review.players.map((name) => ({ name }));
  const table: DudoCompany = { rules, players, view: { order, player: null } };
  if (!round) return <p class="centred">{t("history.empty")}</p>;
  return (
    <>
      <section class="card">
        <h2>
          {winner === null ? t("review.unfinished") : t("wins", { name: nameOf(table, winner) })}
        </h2>
        <p class="muted">{t(review.lives ? "review-chart.lives" : "review-chart")}</p>
        <DiceChart review={review} marked={index} />
      </section>
      <section class="stack">
        <div class="heading rounds" data-repeats>
          <IconButton
            icon="back"
            label={t("review.earlier")}
            aria-disabled={index === 0}
            onClick={() => setIndex(Math.max(index - 1, 0))}
          />
          <h2 aria-live="polite">
            {t("review.round", { round: round.number, of: rounds.length })}
          </h2>
          <IconButton
            icon="on"
            label={t("review.later")}
            aria-disabled={index === rounds.length - 1}
            onClick={() => setIndex(Math.min(index + 1, rounds.length - 1))}
          />
        </div>
        <OpenRound table={table} round={round} />
        <small>{t("review-legend")}</small>
      </section>
      <section class="card">
        <h2>{t("review.habits")}</h2>
        <Tallies review={review} />
      </section>
    </>
  );
}
