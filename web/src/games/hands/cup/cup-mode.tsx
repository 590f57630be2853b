import "../../../cup/cup.css";
import "./cup.css";
import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { Dice } from "../../../components/pieces/die";
import { Pieces } from "../../../components/pieces/set";
import { CupFrame } from "../../../cup/frame";
import { Holder } from "../../../cup/holder";
import { RollCount } from "../../../cup/roll-count";
import { useShake } from "../../../cup/shake";
import { gameOf } from "../../../rules/house-rules";
import { play } from "../../../sound/player";
import { capitalised, t } from "../../../words";
import type { Chosen } from "../../kind";
import { DiceTray } from "../controls/tray";
import { diceInCup, handIn, type Ranking } from "../ladder";
import { OrderSheet } from "../pieces/order";
import { piecesOf } from "../pieces/poker";
import type { HandRules } from "../shapes";
import { handWords } from "../words/hands";
import { type Action, Controls } from "./controls";
import { useFleeting, usePeek, useSettled } from "./guards";
import * as steps from "./state";
import { Trail } from "./trail";

/** In milliseconds: how long a question waits, and how long dice lie open with none picked. */
const ASKING = 6_000;
const PICKING = 10_000;
/** What cannot be undone, and so takes a second tap, away from the first. */
const GUARDED: Action[] = ["pick", "show", "lift", "take", "pass", "concede"];

/** The phone as the one cup of a hand game, for people who claim aloud. */
export function CupMode({ house, picker }: Chosen): JSX.Element {
  const rules = house.rules as HandRules;
  const kept = steps.CUPS[rules.hands];
  const cup = kept.value;
  const [holding, hold] = usePeek();
  const [asked, setAsked] = useFleeting<Action>(ASKING);
  const [picks, setPicks] = useFleeting<number[]>(PICKING);
  const [refusal, setRefusal] = useFleeting<string>(ASKING);
  const [ordering, setOrdering] = useState(false);
  const picked = steps.mayReroll(cup, rules) ? picks : null;
  const peeking = holding && cup.phase === "held" && !asked;

  const apply = (step: steps.Step): void => {
    const before = kept.peek();
    const after = step(before, rules);
    kept.value = after;
    // Everyone hears a roll, as they would a real one.
    if (after.rolls > before.rolls) play("deal");
    else if (after.phase === "lifted" && before.phase !== "lifted") play("lift");
  };
  const act = (action: Action): void => {
    setAsked(null);
    setPicks(action === "pick" ? [] : null);
    setOrdering(action === "order");
    setRefusal(action === "show" && !steps.isSpecial(cup) ? "cup-not-special" : null);
    const step = stepOf(action, picked ?? []);
    if (step) apply(step);
  };
  const tap = (action: Action): void => {
    const guarded = GUARDED.includes(action) || (action === "hand-on" && !cup.looked);
    if (guarded) setAsked(action === asked ? null : action);
    else act(action);
  };
  useEffect(() => {
    if (peeking && !cup.looked) apply(steps.look);
  }, [peeking]);
  // A phone is waved about as it goes round, so in a round a shake is only ever the second tap.
  const shaken = asked === "take" && rules.hands === "mia" ? "take" : "roll";
  const onShake = useCallback(() => act(shaken), [shaken, rules.hands]);
  useShake(shaken === "take" || steps.betweenRounds(cup), onShake);

  return (
    <Pieces.Provider value={piecesOf(rules)}>
      <CupFrame
        picker={picker}
        title={t(`game-${gameOf(house)}`)}
        rolls={cup.rolls}
        controls={<Controls cup={cup} rules={rules} picked={picked} asked={asked} onTap={tap} />}
      >
        <RollCount {...cup} />
        <Trail cup={cup} rules={rules} />
        {asked ? (
          <Question action={asked} rules={rules} onYes={act} onNo={() => setAsked(null)} />
        ) : picked ? (
          <div class="cup-picking">
            <div class="own-cup">
              <DiceTray rules={rules} dice={cup.dice} picked={picked} onPick={setPicks} roll={0} />
            </div>
            <small>{t("cup-caption.picking")}</small>
          </div>
        ) : (
          <Holder
            caption={t(refusal ?? `cup-caption.${cup.phase}`)}
            count={diceInCup(rules)}
            rolled={cup}
            data-phase={cup.phase}
            aria-disabled={cup.phase === "handed" || cup.phase === "lifted" || undefined}
            {...hold}
            onClick={() => cup.phase === "empty" && act("roll")}
          >
            {(peeking || cup.phase === "lifted") && <Open rules={rules} dice={cup.dice} />}
          </Holder>
        )}
      </CupFrame>
      {ordering && <OrderSheet rules={rules} onClose={() => setOrdering(false)} />}
    </Pieces.Provider>
  );
}

function stepOf(action: Action, picked: number[]): steps.Step | undefined {
  const all: Partial<Record<Action, steps.Step>> = {
    roll: steps.beginRound,
    pick: steps.look,
    reroll: steps.reroll(picked),
    show: steps.show,
    "hand-on": steps.handOn,
    lift: steps.lift,
    take: steps.take,
    pass: steps.pass,
    concede: steps.concede,
  };
  return all[action];
}

function Open({ rules, dice }: { rules: Ranking; dice: number[] }): JSX.Element {
  const hand = handIn(rules, dice);
  return (
    <span class="cup-open">
      <Dice faces={dice} lit={(face) => rules.hands === "poker" && !!hand?.includes(face)} />
      <b>{capitalised(handWords(rules, hand))}</b>
    </span>
  );
}

interface QuestionProps {
  action: Action;
  rules: Ranking;
  onYes: (action: Action) => void;
  onNo: () => void;
}

function Question({ action, rules, onYes, onNo }: QuestionProps): JSX.Element {
  const settled = useSettled(action);
  const key = `cup-ask-${action === "take" ? `take-${rules.hands}` : action}`;
  return (
    <div class="cup-question" role="alert">
      <p>{t(key)}</p>
      <button type="button" class="primary" disabled={!settled} onClick={() => onYes(action)}>
        {t(`${key}.yes`)}
      </button>
      <button type="button" class="quiet" onClick={onNo}>
        {t("cancel")}
      </button>
    </div>
  );
}
