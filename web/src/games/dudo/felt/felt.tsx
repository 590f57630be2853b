import type { JSX } from "preact";
import type { ViewJson } from "../../../generated/games/dudo";
import { Draws, useLookAtDraws } from "../../../table/play/draws";
import { Seats } from "../../../table/play/seats";
import { TurnLine } from "../../../table/play/turn-line";
import { t } from "../../../words";
import { nameOf } from "../../../words/players";
import { Coach } from "../coach/coach";
import { StandingChance } from "../coach/hints";
import { useDudoTable } from "../shapes";
import { bidWords } from "../words/moves";
import { roundNotices, whoseTurn } from "../words/round";
import { outcomeWords } from "../words/showdown";
import { CupCount, Holdings } from "./holdings";
import { DrawnBid, Moves } from "./moves";

/** The table itself: who sits there, and what has been said this round. */
export function Felt({ view }: { view: ViewJson }): JSX.Element {
  const { table } = useDudoTable();
  const opening = !view.last && !view.bid;
  const notices = roundNotices(table);
  const mayPaso =
    table.rules.passing === "paso" && view.paso === null && view.legal.can.includes("pass");
  useLookAtDraws(opening);
  return (
    <section class="felt" aria-label={t("the-table")}>
      <Seats
        view={view}
        picture={(player) => <CupCount view={view} player={player} />}
        details={(player) => <Holdings view={view} player={player} />}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to scroll it */}
      <div class="middle" tabIndex={0}>
        {opening && view.draws.length > 0 && <Draws view={view} />}
        {(view.bid || !(notices.length || (opening && view.draws.length))) && (
          <StandingBid view={view} />
        )}
        {notices.map((notice) => (
          <p key={notice} class="special">
            {notice}
          </p>
        ))}
        {mayPaso && <small class="footnote">{t("paso-claims")}</small>}
      </div>
      {view.moves.length > 0 && <Moves table={table} moves={view.moves} />}
      <Coach view={view} />
      <TurnLine words={whoseTurn(table)} />
    </section>
  );
}

function StandingBid({ view: { bid, last } }: { view: ViewJson }): JSX.Element {
  const { table } = useDudoTable();
  if (!bid) {
    return (
      <div class="standing">
        <p class="no-bid">{t("no-bid-yet")}</p>
        {last && <p class="muted">{outcomeWords(table, last).join(" ")}</p>}
      </div>
    );
  }
  return (
    <div class="standing" key={`${bid.quantity} ${bid.face}`}>
      <DrawnBid {...bid} />
      <div>
        <p>
          <span class="muted">{nameOf(table, bid.player)}:</span>{" "}
          <b>{bidWords(table.rules.pieces, bid.quantity, bid.face)}</b>
        </p>
        <StandingChance />
      </div>{" "}
    </div>
  );
}
