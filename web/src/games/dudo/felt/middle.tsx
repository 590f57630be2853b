import type { JSX } from "preact";
import { Die, sorted } from "../../../components/pieces/die";
import type { ViewJson } from "../../../generated/games/dudo";
import { Claim } from "../../../table/play/claim";
import { Moment } from "../../../table/play/moments";
import { t } from "../../../words";
import { StandingChance } from "../coach/hints";
import { isTamed } from "../counting";
import { useDudoTable } from "../shapes";
import { bidWords } from "../words/moves";
import { roundNotices } from "../words/round";
import { outcomeWords } from "../words/showdown";
import { DrawnBid } from "./moves";

export function StandingBid({ view: { bid, last, palifico } }: { view: ViewJson }): JSX.Element {
  const { table } = useDudoTable();
  if (!bid && palifico) return <Moment>{t("palifico-moment")}</Moment>;
  if (!bid) {
    return (
      <div class="no-bid">
        <p>{t("no-bid-yet")}</p>
        {last && <small>{outcomeWords(table, last).join(" ")}</small>}
      </div>
    );
  }
  return (
    <Claim key={`${bid.quantity} ${bid.face}`} player={bid.player}>
      <DrawnBid {...bid} />
      <b class="in-words">{bidWords(table.rules.pieces, bid.quantity, bid.face)}</b>
      <StandingChance />
    </Claim>
  );
}

/** All the dice that have been shown, for when the seats have no room for their own. */
export function OpenDice({ view }: { view: ViewJson }): JSX.Element | null {
  const open = sorted(view.shown.flat());
  if (!open.length) return null;
  return (
    <p class="open-dice" aria-hidden="true">
      <small>{t("lying-open")}</small>
      {[...new Set(open)].map((face) => (
        <DrawnBid key={face} face={face} quantity={open.filter((die) => die === face).length} />
      ))}
    </p>
  );
}

export function RoundNotices({ view }: { view: ViewJson }): JSX.Element {
  const { table } = useDudoTable();
  const mayPaso =
    table.rules.passing === "paso" && view.paso === null && view.legal.can.includes("pass");
  return (
    <>
      {roundNotices(table).map((notice, index) => (
        <p key={notice} class="special">
          {index === 0 && isTamed(table.rules, view) && (
            <span class="tamed">
              <Die face={1} />
            </span>
          )}
          {notice}
        </p>
      ))}
      {mayPaso && <small class="footnote">{t("paso-claims")}</small>}
    </>
  );
}
