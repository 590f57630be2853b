import type { JSX } from "preact";
import { Name } from "../../../components/name";
import type { Review } from "../../../generated/games/dudo";
import { t } from "../../../words";

export function Tallies({ review }: { review: Review }): JSX.Element {
  return (
    <ul class="tallies">
      {review.order.map((player) => {
        const tally = review.tallies[player];
        return (
          tally && (
            <li key={player}>
              <Name>{review.players[player]}</Name>
              <p>{t("review.bluffing", { ...tally })}</p>
              <p>{t("review.doubting", { ...tally })}</p>
              {tally.bad_doubts + tally.missed_doubts > 0 && (
                <p class="muted">{t("review.mistakes", { ...tally })}</p>
              )}
            </li>
          )
        );
      })}
    </ul>
  );
}
