import type { JSX } from "preact";
import { under } from "../../../rules/options";
import { isMyTurn } from "../../../table/members";
import { ReactionButtons } from "../../../table/notices/reactions";
import { ActiveDock } from "../../../table/play/dock";
import { KeyLegend } from "../../../table/play/keys";
import { useMoveOnItsWay } from "../../../table/play/moves";
import { capitalised, t } from "../../../words";
import { DraftChance } from "../coach/hints";
import { DrawnBid } from "../felt/moves";
import { useDudoTable } from "../shapes";
import { bidWords } from "../words/moves";
import { Calls } from "./calls";
import { type Draft, handOf } from "./draft";
import { FacePicker, type PickerProps, QuantityPicker } from "./pickers";

const FIRST_TO_FOCUS = ["input:checked", ".choice button, .doubt[aria-disabled=false]"];

/** Every control keeps its place whoever is on turn, so none moves under a finger. */
export function Controls({ view, draft, onChange }: PickerProps): JSX.Element {
  const { session, table } = useDudoTable();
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
      <div class="bidding">
        <FacePicker draft={draft} onChange={onChange} />
        {draft ? (
          <QuantityPicker view={view} draft={draft} onChange={onChange} />
        ) : (
          <ReactionButtons />
        )}
        <BidButton draft={draft} sent={sent} />
        {myTurn && view.legal.can.includes("palifico") && <PalificoChoice />}
      </div>
    </ActiveDock>
  );
}

export function Keys(): JSX.Element {
  const { rules, hints } = useDudoTable().table;
  const keys: ([string, string] | false)[] = [
    [rules.sides < 10 ? `1–${rules.sides}` : "1–9, 0", t("pick-face")],
    ["+ −", t("pick-quantity")],
    ["Enter", t("make-bid")],
    ["D", t("doubt")],
    rules.calza !== "off" && ["C", t("calza")],
    rules.passing !== "off" && ["P", t(rules.passing === "paso" ? "paso" : "pass")],
    rules.reroll && ["R", t("reroll")],
    hints && ["H", t("suggest")],
  ];
  return <KeyLegend keys={keys.filter((key) => key !== false)} />;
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
        {t("palifico-choice")}{" "}
        {t(under(table.rules, `option-palifico_face.${table.rules.palifico_face}`))}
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
