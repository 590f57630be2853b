import type { JSX } from "preact";
import { AccuracyOverTime } from "../../coach/accuracy";
import { useAccuracies } from "../../coach/asking";
import type { ResultView } from "../../generated/clubs";
import { t } from "../../words";

/** In those of the member's latest games that have a review. */
export function MemberAccuracy(props: {
  member: number;
  results: ResultView[];
}): JSX.Element | null {
  const { member, results } = props;
  const { games, waiting } = useAccuracies(results.flatMap(({ review }) => review ?? []));
  const graded = results.flatMap(({ review, seats }) => {
    const seat = seats.findIndex((each) => each.member === member && each.points !== null);
    const accuracy = games[review ?? ""]?.[seat] ?? null;
    return review && accuracy !== null ? [{ id: review, accuracy, linked: true }] : [];
  });
  if (!graded.length && !waiting) return null;
  return (
    <section class="card">
      <h2>{t("grade-accuracy")}</h2>
      <AccuracyOverTime games={graded} waiting={waiting} />
    </section>
  );
}
