import "../styles/review.css";
import type { JSX } from "preact";
import type { Review, Tally } from "../../../generated/games/hands";
import { ReviewFrame } from "../../../review/frame";
import { t } from "../../../words";
import { teller } from "../coach/teller";
import type { HandCompany, HandRules } from "../shapes";
import { OpenRound } from "./round";

const MISTAKES = ["bad_doubts", "missed_doubts", "poor_rerolls"] as const;

export function Reviewed({ rules, review }: { rules: HandRules; review: Review }): JSX.Element {
  const players = review.players.map((name) => ({ name }));
  const table: HandCompany = { rules, players, view: { order: review.order, player: null } };
  return (
    <ReviewFrame
      review={review}
      teller={teller(rules)}
      legend={t("hand-review-legend")}
      drawRound={(round, index) => (
        <OpenRound table={table} round={round} lives={review.lives[index] ?? []} />
      )}
      drawTally={habits}
    />
  );
}

function habits(tally: Tally): JSX.Element {
  const { claims, bluffs, forced_lies, caught, doubts, right_doubts } = tally;
  const mistakes = MISTAKES.filter((figure) => tally[figure]).map((figure) =>
    t(`hand-habits.${figure}`, { count: tally[figure] }),
  );
  return (
    <>
      <p>{t("hand-habits.lying", { claims, bluffs, forced_lies, caught })}</p>
      <p>{t("review-screen.doubting", { doubts, right_doubts })}</p>
      {mistakes.length > 0 && <p class="muted">{mistakes.join(" ")}</p>}
    </>
  );
}
