import "./coach.css";
import "./words";
import type { JSX } from "preact";
import { gamePath } from "../browser/navigation";
import { Link } from "../components/link";
import { t } from "../words";

export interface GradedGame {
  id: string;
  accuracy: number;
  /** Whether it has a review to open. */
  linked: boolean;
}

const MOST_BARS = 12;

export function meanOf(figures: number[]): number {
  return Math.round(figures.reduce((sum, each) => sum + each, 0) / figures.length);
}

/** One player's accuracy in their latest games, which come the latest first. */
export function AccuracyOverTime(props: { games: GradedGame[]; waiting: number }): JSX.Element {
  const { games, waiting } = props;
  const accuracy = `${meanOf(games.map((game) => game.accuracy))}%`;
  return (
    <>
      {games.length > 0 && (
        <>
          <p>{t("progress-mean", { accuracy })}</p>
          <ol class="accuracies" aria-label={t("progress.chart")}>
            {games.slice(0, MOST_BARS).reverse().map(bar)}
          </ol>
          <small>
            {t("progress.chart")} {t("grade-accuracy.about")}
          </small>
        </>
      )}
      {waiting > 0 && (
        <p class="muted" role="status">
          {t("progress.waiting", { count: waiting })}
        </p>
      )}
    </>
  );
}

function bar({ id, accuracy, linked }: GradedGame): JSX.Element {
  return (
    <li key={id} style={{ "--accuracy": `${accuracy}%` }}>
      {linked ? <Link to={gamePath(id)}>{accuracy}</Link> : <span>{accuracy}</span>}
    </li>
  );
}
