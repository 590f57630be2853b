import type { JSX } from "preact";
import { t } from "../../../words";
import { type Hand, ladderOf, type Ranking, rungOf, shapesOf } from "../ladder";

/** The order of hands for a screen that nobody taps: all of Mia's, or poker's kinds. */
export function HandRanking(props: { rules: Ranking; standing?: Hand }): JSX.Element {
  const { rules } = props;
  const claimed = rungOf(rules, props.standing);
  const steps =
    rules.hands === "mia"
      ? ladderOf(rules).map((rung) => ({
          shape: rung.shape,
          words: rung.key,
          current: rung === claimed,
        }))
      : shapesOf(rules).map((shape) => ({
          shape,
          words: t(`hand-shape.${shape}`),
          current: shape === claimed?.shape,
        }));
  return (
    <section class={`hand-ranking of-${rules.hands}`} aria-label={t("hand-order")}>
      <h2>{t("hand-order.downwards")}</h2>
      <ol>
        {steps.reverse().map(({ shape, words, current }) => (
          <li key={words} data-kind={shape} aria-current={current}>
            {words}
          </li>
        ))}
      </ol>
    </section>
  );
}
