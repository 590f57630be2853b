import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../../../components/icon";
import { diceHidden } from "../../../preferences";
import { isMyTurn } from "../../../table/members";
import { ReactionButtons } from "../../../table/notices/reactions";
import { diceCovered } from "../../../table/play/cover";
import { ActiveDock } from "../../../table/play/dock";
import { KeyLegend, useKeys } from "../../../table/play/keys";
import { useMoveOnItsWay } from "../../../table/play/moves";
import { t } from "../../../words";
import { RerollChance } from "../coach/hints";
import { ladderOf, rankOf } from "../ladder";
import { DrawnHand } from "../pieces/hand";
import { useHandTable } from "../shapes";
import { handWords } from "../words/hands";
import { AnswerButton, Answers } from "./answers";
import { type DraftProps, heldAt, moveOf, ownDice } from "./draft";
import { ClaimPicker, KindRow } from "./picker";
import { useRefusals } from "./refusals";

const FIRST_TO_FOCUS = [
  "input:checked",
  ".accept[aria-disabled=false]",
  ".doubt[aria-disabled=false]",
];

/** The dock is as high for an answer as for a claim, so the table never shifts. */
export function Controls(props: DraftProps): JSX.Element {
  const { view, draft } = props;
  const { session, table } = useHandTable();
  const sent = useMoveOnItsWay() !== null;
  const submit = (): void => {
    if (draft) session.move(moveOf(view, draft));
  };
  return (
    <ActiveDock myTurn={isMyTurn(table) && !sent} focus={FIRST_TO_FOCUS} onSubmit={submit}>
      <div class={`hand-moves of-${table.rules.hands}`}>
        {view.legal.least ? <Claiming {...props} /> : <Answering {...props} />}
      </div>
    </ActiveDock>
  );
}

function Answering({ view }: DraftProps): JSX.Element {
  const { rules } = useHandTable().table;
  const Row = rules.hands === "mia" ? ClaimPicker : KindRow;
  return (
    <>
      <Answers view={view} />
      <Row
        rules={rules}
        least={null}
        standing={view.claim?.hand}
        held={null}
        value={null}
        onChange={() => {}}
      />
      <ReactionButtons />
    </>
  );
}

function Claiming(props: DraftProps): JSX.Element {
  const { view, draft, onChange } = props;
  const { table } = useHandTable();
  const { rules } = table;
  useClaimKeys(props);
  return (
    <>
      {rules.hands === "mia" && (
        <div class="calls answers">
          {rules.specials && (
            <AnswerButton type="show" note={showNote(heldAt(table))} discreet={diceCovered.value} />
          )}
          <Predicament {...props} />
        </div>
      )}
      <ClaimPicker
        rules={rules}
        least={draft && view.legal.least}
        standing={view.claim?.hand}
        held={heldAt(table)}
        value={draft?.hand ?? null}
        onChange={(hand) => onChange({ hand, picked: [] })}
      />
      <div class="last-word">
        {rules.hands === "poker" && <RerollButton {...props} />}
        <ClaimButton {...props} />
      </div>
    </>
  );
}

function showNote(held: number[] | null): string {
  return { "31": "reverse", "32": "social" }[held?.join("") ?? ""] ?? "special";
}

/** Whether the truth will do. */
function Predicament({ view }: DraftProps): JSX.Element {
  const { table } = useHandTable();
  const [held, least] = [heldAt(table), view.legal.least];
  const enough = rankOf(table.rules, held) >= rankOf(table.rules, least);
  const key = !held ? "unknown" : enough ? "enough" : "short";
  const [hand, lowest] = [handWords(table.rules, held), handWords(table.rules, least)];
  return <p class="predicament">{t(`predicament.${key}`, { hand, least: lowest })}</p>;
}

/** It picks the dice outside the hand, for a start, and then takes the choice back. */
function RerollButton({ view, draft, onChange }: DraftProps): JSX.Element {
  const { session, table } = useHandTable();
  const refusal = useRefusals()("reroll") ?? (diceHidden.value ? t("own-cup.unhide") : null);
  const dice = ownDice(view);
  const loose = [...dice.keys()].slice(heldAt(table)?.length);
  const picked = draft?.picked.length ? [] : loose.length ? loose : [...dice.keys()];
  return (
    <button
      type="button"
      class="pick-loose"
      aria-keyshortcuts="R"
      aria-pressed={Boolean(draft?.picked.length)}
      {...session.unless(refusal, () => draft && onChange({ ...draft, picked }))}
    >
      <Icon icon="again" />
      <small>{t(draft?.picked.length ? "cancel" : "hand-answer.reroll")}</small>
    </button>
  );
}

function ClaimButton({ view, draft }: DraftProps): JSX.Element {
  const { table } = useHandTable();
  if (!draft) {
    return (
      <button type="submit" class="primary bid" disabled>
        {t(table.paused ? "paused" : "barred.sent")}
      </button>
    );
  }
  const known = view.dice !== null && !diceCovered.value;
  const holds = rankOf(table.rules, heldAt(table)) >= rankOf(table.rules, draft.hand);
  return (
    <button type="submit" class="primary bid">
      {draft.picked.length ? (
        <>
          <span class="rerolling">{t("make-claim.reroll", { count: draft.picked.length })}</span>
          <RerollChance view={view} draft={draft} />
        </>
      ) : (
        <>
          <span>
            {t("make-claim")}
            <span class="unseen">: {handWords(table.rules, draft.hand)}, </span>
            {known && <small>{t(holds ? "make-claim.true" : "make-claim.bluff")}</small>}
          </span>
          <DrawnHand hand={draft.hand} />
        </>
      )}
    </button>
  );
}

/** Up and down the ladder, the hand that is held, and in Mia a hand's two digits in either order. */
function useClaimKeys({ view, draft, onChange }: DraftProps): void {
  const { table } = useHandTable();
  const { rules } = table;
  const typed = useRef("");
  useKeys((key) => {
    if (!draft) return false;
    const ladder = ladderOf(rules);
    const digits = [...(typed.current + key)].sort().reverse().join("");
    typed.current = /^[1-6]$/.test(key) && !typed.current ? key : "";
    const rank = rankOf(rules, draft.hand);
    const ranks: Record<string, number> = {
      "+": rank + 1,
      "-": rank - 1,
      T: rankOf(rules, heldAt(table)),
    };
    const named = rules.hands === "mia" ? ladder.find((rung) => rung.key === digits) : undefined;
    const rung = named ?? ladder[ranks[key] ?? -1];
    if (!rung || rung.rank < rankOf(rules, view.legal.least)) return false;
    onChange({ hand: rung.hand, picked: [] });
    return true;
  });
}

export function Keys(): JSX.Element {
  const { rules, hints } = useHandTable().table;
  const poker = rules.hands === "poker";
  const keys: ([string, string] | false)[] = [
    ["D", t("hand-answer.doubt")],
    ["A", t("hand-answer.accept")],
    rules.pass_unseen && ["P", t("hand-answer.pass")],
    rules.top_hand === "double" && ["C", t("hand-answer.concede")],
    !poker && rules.specials && ["S", t("hand-answer.show")],
    poker && ["1–5, R", t("hand-answer.reroll")],
    [poker ? "+ −" : "65, + −", t("pick-hand")],
    ["T", t("pick-hand.truth")],
    ["Enter", t("make-claim")],
    ["O", t("hand-order.button")],
    hints && ["H", t("suggest")],
  ];
  return <KeyLegend keys={keys.filter((key) => key !== false)} />;
}
