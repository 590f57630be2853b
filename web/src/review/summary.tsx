import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { costWords, moveName } from "../coach/remarks";
import type { Grade, JudgedMove, Teller } from "../coach/shapes";
import { Select } from "../components/fields";
import { Icon } from "../components/icon";
import { capitalised, t } from "../words";
import { ReadingOf } from "./context";
import { Reviewee } from "./reviewee";

const COSTLIEST = 3;

interface Props {
  players: string[];
  order: number[];
  player: number;
  grade: Grade | undefined;
  onPick: (player: number) => void;
}

/** How one player played, and apart from that how their dice fell. */
export function Summary({ players, order, player, grade, onPick }: Props): JSX.Element {
  const { reader, progress } = useContext(ReadingOf);
  const own = player === reader;
  const accuracy = grade?.accuracy ?? null;
  return (
    <section class="card summary">
      <h2>{own ? t("review-own") : <Reviewee names={players} player={player} />}</h2>
      <div class="grade">
        <b class="dial" style={{ "--share": `${accuracy ?? 0}%` }}>
          {accuracy === null ? "…" : `${accuracy}%`}
        </b>
        <div>
          <b>{t("grade-accuracy")}</b>
          {progress < 1 ? (
            <label>
              {t("review-judging")}
              <progress value={progress} />
            </label>
          ) : (
            accuracy !== null && <p>{t("review-mistakes", { count: grade?.mistakes ?? 0 })}</p>
          )}
        </div>
      </div>
      <small>{t("grade-accuracy.about")}</small>
      {grade?.fortune && (
        <p class="aside">
          {t(own ? "review-dice" : "review-dice.other", { fortune: t(`fortune-${grade.fortune}`) })}{" "}
          <small>{t("grade-luck.about")}</small>
        </p>
      )}
      <Select
        label={t("review-whose")}
        value={player}
        among={order.map((each) => [each, players[each] ?? ""])}
        onChange={onPick}
      />
    </section>
  );
}

interface CostliestProps {
  rounds: { number: number; decisions: JudgedMove[] }[];
  player: number;
  teller: Teller;
  onOpen: (round: number, event: number) => void;
}

export function Costliest({ rounds, player, teller, onOpen }: CostliestProps): JSX.Element {
  const own = useContext(ReadingOf).reader === player;
  const worst = rounds
    .flatMap(({ number, decisions }) => decisions.map((decision) => ({ number, ...decision })))
    .filter(({ move, contrast }) => contrast && move.player === player)
    .sort((one, other) => (other.cost ?? 0) - (one.cost ?? 0))
    .slice(0, COSTLIEST);
  return (
    <section class="card costliest">
      <h2>{t(own ? "costliest.own" : "costliest")}</h2>
      {worst.map(({ number, event, move, cost, contrast }) => (
        <button key={event} type="button" onClick={() => onOpen(number, event)}>
          <span>
            {t("round", { round: number })}: {teller.named(move)}
            <small>
              {capitalised(costWords(teller, cost ?? 0))};{" "}
              {contrast && t("better-move", { move: moveName(teller, contrast.better) })}
            </small>
          </span>
          <Icon icon="on" />
        </button>
      ))}
      {!worst.length && <p class="muted">{t("costliest.none")}</p>}
    </section>
  );
}
