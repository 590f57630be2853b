import type { JSX } from "preact";
import type { ViewJson } from "../../../generated/games/dudo";
import { isMyTurn } from "../../../table/members";
import { ReactionButtons } from "../../../table/notices/reactions";
import { ActiveDock, IdleDock, playsByHand } from "../../../table/play/dock";
import { useMoveOnItsWay } from "../../../table/play/moves";
import { capitalised, t } from "../../../words";
import { DraftChance } from "../coach/hints";
import { DrawnBid } from "../felt/moves";
import { useDudoTable } from "../shapes";
import { bidWords } from "../words/moves";
import { Calls } from "./calls";
import { type Draft, handOf, useDraft } from "./draft";
import { Hand } from "./hand";
import { FacePicker, QuantityPicker } from "./pickers";

const FIRST_TO_FOCUS = ["input:checked", ".choice button, .doubt[aria-disabled=false]"];

/** What is under the reader's thumb: their dice and moves, or why they have none. */
export function Dock({ view }: { view: ViewJson }): JSX.Element {
  const { table } = useDudoTable();
  return playsByHand(table) ? <Controls view={view} /> : <IdleDock out={t("your-seat.out")} />;
}

/** Every control keeps its place whoever is on turn, so none moves under a finger. */
function Controls({ view }: { view: ViewJson }): JSX.Element {
  const { session, table } = useDudoTable();
  const [draft, setDraft] = useDraft(table, view);
  const sent = useMoveOnItsWay() !== null;
  const myTurn = isMyTurn(table) && !sent;
  const bid = (): void => {
    if (!draft) return;
    const show = handOf(table).filter((_, place) => draft.showing.includes(place));
    const { quantity, face } = draft;
    session.move({ type: "bid", quantity, face, ...(show.length ? { show } : {}) });
  };
  return (
    <ActiveDock myTurn={myTurn} focus={FIRST_TO_FOCUS} onSubmit={bid}>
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
    </ActiveDock>
  );
}

function BidButton({ draft, sent }: { draft: Draft | null; sent: boolean }): JSX.Element {
  const { table } = useDudoTable();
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
  const { session, table } = useDudoTable();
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
