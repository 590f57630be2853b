import type { JSX } from "preact";
import { t } from "../../../words";
import { handIn, type Ranking } from "../ladder";
import { handWords } from "../words/hands";
import type { CupState } from "./state";

const IN_SIGHT = 3;

/** What has been done with the cup. Whoever takes it twice leaves one turn too many here. */
export function Trail({ cup, rules }: { cup: CupState; rules: Ranking }): JSX.Element {
  const { turns, before } = cup;
  const skipped = Math.max(0, turns.length - IN_SIGHT);
  return (
    <ol class="cup-trail" aria-label={t("cup-trail")}>
      {before !== undefined && turns.length < 2 && (
        <li>
          {before
            ? t("cup-trail.before", { hand: handWords(rules, handIn(rules, before)) })
            : t("cup-trail.unlifted")}
        </li>
      )}
      {turns.slice(skipped).map(({ began, rerolled }, index) => (
        <li key={skipped + index}>
          <b>{t("cup-trail.turn", { number: skipped + index + 1 })}</b> {t(`cup-trail.${began}`)}
          {rerolled && t("cup-trail.rerolled", { count: rerolled })}
        </li>
      ))}
    </ol>
  );
}
