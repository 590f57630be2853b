import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { DraftChance } from "../coach/hints";
import { DrawnBid } from "../components/die";
import type { ViewJson } from "../generated/protocol";
import { isMyTurn } from "../table/members";
import { ReactionButtons } from "../table/reactions";
import { useTable } from "../table/session";
import { capitalised, t } from "../words";
import { bidWords } from "../words/game";
import { Calls } from "./calls";
import { type Draft, handOf, useDraft } from "./draft";
import { Hand } from "./hand";
import { FacePicker, QuantityPicker } from "./pickers";
import { useMoveOnItsWay } from "./refusals";

/** Milliseconds in which a tap is still meant for the showdown that has just gone. */
const SETTLING = 1_200;

/** Every control keeps its place whoever is on turn, so none moves under a finger. */
export function Controls({ view }: { view: ViewJson }): JSX.Element {
  const { session, table } = useTable();
  const [draft, setDraft] = useDraft(table, view);
  const settlesAt = session.reveals.vanishedAt + SETTLING;
  const [settled, setSettled] = useState(Date.now() >= settlesAt);
  const form = useRef<HTMLFormElement>(null);
  const sent = useMoveOnItsWay() !== null;
  const myTurn = isMyTurn(table) && !sent;
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), settlesAt - Date.now());
    return () => clearTimeout(timer);
  }, [settlesAt]);
  useEffect(() => {
    // The keyboard's focus is on nothing that can be used.
    const lost = document.activeElement?.matches("body, h1, :disabled, [aria-disabled=true]");
    const first = (among: string): HTMLElement | null | undefined =>
      form.current?.querySelector(among);
    if (myTurn && lost)
      (first("input:checked") ?? first(".choice button, .doubt[aria-disabled=false]"))?.focus();
  }, [myTurn, view.step]);

  const bid = (event: Event): void => {
    event.preventDefault();
    if (!draft) return;
    const show = handOf(table).filter((_, place) => draft.showing.includes(place));
    const { quantity, face } = draft;
    session.move({ type: "bid", quantity, face, ...(show.length ? { show } : {}) });
  };
  return (
    <form
      ref={form}
      class={`dock${myTurn ? " my-turn" : ""}${settled ? "" : " settling"}`}
      aria-label={t("your-seat")}
      onSubmit={bid}
    >
      <Calls view={view} />
      <Hand view={view} draft={draft} onChange={setDraft} />
      <div class="bidding">
        <FacePicker draft={draft} onChange={setDraft} />
        {draft ? (
          <QuantityPicker view={view} draft={draft} onChange={setDraft} />
        ) : (
          <ReactionButtons />
        )}
        <BidButton draft={draft} sent={sent} />
        {myTurn && view.legal.can.includes("palifico") && <PalificoChoice />}
      </div>
    </form>
  );
}

function BidButton({ draft, sent }: { draft: Draft | null; sent: boolean }): JSX.Element {
  const { table } = useTable();
  if (!draft) {
    const why = table.paused ? "paused" : isMyTurn(table) ? "no-raise" : "not-your-turn";
    return (
      <button type="submit" class="primary bid" disabled>
        {t(sent ? "barred.sent" : why)}
      </button>
    );
  }
  const { quantity, face, showing } = draft;
  return (
    <button type="submit" class="primary bid">
      <DrawnBid quantity={quantity} face={face} />
      <span>
        <span class="unseen">{t("make-bid")}: </span>
        {capitalised(bidWords(table.rules.pieces, quantity, face))}
        {showing.length > 0 && <small>{t("and-show", { count: showing.length })}</small>}
      </span>
      <DraftChance draft={draft} />
    </button>
  );
}

function PalificoChoice(): JSX.Element {
  const { session, table } = useTable();
  const choose = (play: boolean) => (): void => session.move({ type: "palifico", play });
  return (
    <div class="choice">
      <p>
        {t("palifico-choice")} {t(`option-palifico_face.${table.rules.palifico_face}`)}
      </p>
      <div class="row">
        <button type="button" onClick={choose(false)}>
          {t("palifico-choice.no")}
        </button>
        <button type="button" class="primary" onClick={choose(true)}>
          {t("palifico-choice.yes")}
        </button>
      </div>
    </div>
  );
}
