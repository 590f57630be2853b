import "./review.css";
import "../coach/words";
import type { ComponentChildren, JSX } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { noteVisit } from "../browser/navigation";
import type { Grade, JudgedMove, Teller } from "../coach/shapes";
import { CopyButton } from "../components/copy";
import { IconButton } from "../components/icon";
import { isolated, t } from "../words";
import { inReadersLanguage } from "../words/links";
import { Chart } from "./chart";
import { OpenedMove, ReadingOf } from "./context";
import { Reviewee } from "./reviewee";
import { Costliest, Summary } from "./summary";

interface Props<Round, Tally> {
  review: {
    players: string[];
    order: number[];
    winner: number | null;
    winning: number[][];
    too_large: boolean;
    rounds: Round[];
    tallies: Tally[];
  };
  teller: Teller;
  legend: string;
  drawRound: (round: Round, index: number) => JSX.Element;
  drawTally: (tally: Tally) => ComponentChildren;
}

/** The round in sight, and the move that is open in it. With `sought`, the page scrolls there. */
interface Place {
  round: number;
  event: number | null;
  sought?: boolean;
}

function linkedPlace(rounds: number): Place {
  const round = Number(new URLSearchParams(location.search).get("round"));
  const sought = Number.isInteger(round) && round >= 1 && round <= rounds;
  return { round: sought ? round : 1, event: null, sought };
}

/** Any game's review: one player's grade, how all fared, and one round at a time. */
export function ReviewFrame<
  Round extends { number: number; decisions: JudgedMove[] },
  Tally extends Grade,
>({ review, teller, legend, drawRound, drawTally }: Props<Round, Tally>): JSX.Element {
  const { players, rounds, order, winner, tallies } = review;
  const { looks, reader, link } = useContext(ReadingOf);
  const [picked, pick] = useState<number | null>(null);
  const [place, setPlace] = useState(() => linkedPlace(rounds.length));
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!place.sought) return;
    const move = document.getElementById(`move-${place.event}`);
    move?.focus({ preventScroll: true });
    (move ?? section.current)?.scrollIntoView({ block: move ? "center" : "start" });
  }, [place]);

  const index = place.round - 1;
  const round = rounds[index];
  if (!round) return <p class="centred">{t("history.empty")}</p>;
  const player = picked ?? reader ?? order.find((each) => !looks[each]?.bot) ?? winner ?? 0;
  const judged = tallies.some(({ accuracy }) => accuracy !== null);
  const turnTo = (to: Place): void => {
    if (to.round < 1 || to.round > rounds.length) return;
    setPlace(to);
    noteVisit({}, `?round=${to.round}`);
  };
  const open = (event: number | null): void => setPlace({ round: place.round, event });
  return (
    <>
      {review.too_large ? (
        <p class="aside">
          {t("review-too-large")} {t("review-too-large.plain")}
        </p>
      ) : (
        <Summary {...{ players, order, player }} grade={tallies[player]} onPick={pick} />
      )}
      <section class="card">
        <h2>
          {winner === null
            ? t("review-screen.unfinished")
            : t("wins", { name: isolated(players[winner] ?? "") })}
        </h2>
        <p class="muted">{t("review-chart")}</p>
        <Chart order={order} players={players} winning={review.winning} marked={index} />
        <small>{t("review-figures", { round: round.number })}</small>
      </section>
      {judged && (
        <Costliest
          {...{ rounds, player, teller }}
          onOpen={(number, event) => turnTo({ round: number, event, sought: true })}
        />
      )}
      <section class="stack" ref={section}>
        <div class="heading rounds" data-repeats>
          <IconButton
            icon="back"
            label={t("review-screen.earlier")}
            aria-disabled={index === 0}
            onClick={() => turnTo({ round: place.round - 1, event: null })}
          />
          <h2 aria-live="polite">
            {t("review-screen.round", { round: round.number, of: rounds.length })}
          </h2>
          <IconButton
            icon="on"
            label={t("review-screen.later")}
            aria-disabled={index === rounds.length - 1}
            onClick={() => turnTo({ round: place.round + 1, event: null })}
          />
        </div>
        <OpenedMove.Provider value={{ teller, event: place.event, open }}>
          {drawRound(round, index)}
        </OpenedMove.Provider>
        <small>
          {legend} {judged && t(teller.forLives ? "prospects.legend-lives" : "prospects.legend")}
        </small>
        <CopyButton
          text={inReadersLanguage(`${link}?round=${place.round}`)}
          label={t("review-link")}
        />
      </section>
      <section class="card">
        <h2>{t("review-screen.habits")}</h2>
        <ul class="tallies">
          {order.map((each) => {
            const tally = tallies[each];
            return (
              <li key={each}>
                <div class="heading">
                  <Reviewee names={players} player={each} />
                  {typeof tally?.accuracy === "number" && (
                    <b>{t("grade-accuracy.figure", { accuracy: `${tally.accuracy}%` })}</b>
                  )}
                </div>
                {tally && drawTally(tally)}
              </li>
            );
          })}
        </ul>
      </section>
    </>
  );
}
