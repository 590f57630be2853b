import type { JSX } from "preact";
import type { Review, Rules, Tally } from "../../../generated/games/dudo";
import { ReviewFrame } from "../../../review/frame";
import { t } from "../../../words";
import { teller } from "../coach/teller";
import type { DudoCompany } from "../shapes";
import { OpenRound } from "./round";

export function Reviewed({ rules, review }: { rules: Rules; review: Review }): JSX.Element {
  const players = review.players.map((name) => ({ name }));
  const table: DudoCompany = { rules, players, view: { order: review.order, player: null } };
  return (
    <ReviewFrame
      review={review}
      teller={teller(rules)}
      legend={t("review-legend")}
      drawRound={(round) => <OpenRound table={table} round={round} />}
      drawTally={habits}
    />
  );
}

function habits(tally: Tally): JSX.Element {
  const { claims, bluffs, caught, doubts, right_doubts, bad_doubts, missed_doubts } = tally;
  return (
    <>
      <p>{t("review-screen.bluffing", { claims, bluffs, caught })}</p>
      <p>{t("review-screen.doubting", { doubts, right_doubts })}</p>
      {bad_doubts + missed_doubts > 0 && (
        <p class="muted">{t("review-screen.mistakes", { bad_doubts, missed_doubts })}</p>
      )}
    </>
  );
}
