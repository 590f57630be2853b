import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { gameReview, gameRoute } from "../api";
import { useBestAddress } from "../components/addresses";
import { useAnswer } from "../components/answer";
import { CopyButton } from "../components/copy";
import { Pieces } from "../components/die";
import { Languages } from "../components/fields";
import { IconButton } from "../components/icon";
import { PageBar } from "../components/page-bar";
import type { ReviewAnswer } from "../generated/protocol";
import { gamePath } from "../navigation";
import { DiceChart } from "../review/dice-chart";
import { OpenRound } from "../review/round";
import { Tallies } from "../review/tallies";
import { t } from "../words";
import { type Company, nameOf } from "../words/game";

/** A game by its own link, which says nothing of its table. */
export function ReviewScreen({ game }: { game: string }): JSX.Element {
  const { answer, status } = useAnswer(() => gameReview(game), [game]);
  const address = useBestAddress();
  return (
    <div class="manual">
      <PageBar>{t("review")}</PageBar>
      <main class="page">
        {status}
        {answer && (
          <Pieces.Provider value={answer.rules.pieces}>
            <Reviewed {...answer} />
            <div class="row">
              <CopyButton text={address + gamePath(game)} label={t("review.copy")} />
              <a class="button" href={`${gameRoute(game)}/record`} download="dudo-game.json">
                {t("download-record")}
              </a>
            </div>
          </Pieces.Provider>
        )}
        <Languages />
      </main>
    </div>
  );
}

function Reviewed({ rules, review }: ReviewAnswer): JSX.Element {
  const [index, setIndex] = useState(0);
  const { rounds, order, winner } = review;
  const round = rounds[index];
  const players = review.players.map((name) => ({ name }));
  const table: Company = { rules, players, view: { order, player: null } };
  if (!round) return <p class="centred">{t("history.empty")}</p>;
  return (
    <>
      <section class="card">
        <h2>
          {winner === null ? t("review.unfinished") : t("wins", { name: nameOf(table, winner) })}
        </h2>
        <p class="muted">{t("review-chart")}</p>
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
