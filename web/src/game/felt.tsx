import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Coach } from "../coach/coach";
import { StandingChance } from "../coach/hints";
import { DrawnBid } from "../components/die";
import type { ViewJson } from "../generated/protocol";
import { useTable } from "../table/session";
import { t } from "../words";
import { bidWords, nameOf, outcomeWords } from "../words/game";
import { roundNotices } from "../words/round";
import { Draws } from "./draws";
import { Trail } from "./moves";
import { Seats } from "./seats";
import { TurnLine } from "./turn-line";

/** How long the opening rolls hold the bots back, in milliseconds. */
const LOOK_AT_DRAWS = 2_500;

/** The table itself: who sits there, and what has been said this round. */
export function Felt({ view }: { view: ViewJson }): JSX.Element {
  const { session, table } = useTable();
  const opening = !view.last && !view.bid;
  const notices = roundNotices(table);
  const mayPaso =
    table.rules.passing === "paso" && view.paso === null && view.legal.can.includes("pass");
  useEffect(() => {
    const timer = opening ? setTimeout(() => session.look(), LOOK_AT_DRAWS) : undefined;
    return () => clearTimeout(timer);
  }, [opening, session]);
  return (
    <section class="felt" aria-label={t("the-table")}>
      <Seats view={view} />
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
        {mayPaso && <small class="paso-claims">{t("paso-claims")}</small>}
      </div>
      {view.moves.length > 0 && <Trail table={table} moves={view.moves} />}
      <Coach view={view} />
      <TurnLine />
    </section>
  );
}

function StandingBid({ view: { bid, last } }: { view: ViewJson }): JSX.Element {
  const { table } = useTable();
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
