import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { Languages, Select, Switch } from "../../../components/fields";
import { PageBar } from "../../../components/page-bar";
import { Dice, sorted } from "../../../components/pieces/die";
import { Cup, Pieces } from "../../../components/pieces/set";
import { useAwake } from "../../../hooks/awake";
import { useHold } from "../../../hooks/hold";
import { useNow } from "../../../hooks/ticking";
import { screenShape } from "../../../table/shape";
import { t } from "../../../words";
import { PIECES } from "../pieces";
import { countWords } from "../words/moves";
import { BanknoteSheet } from "./banknote";
import { allowShaking, CAN_SHAKE, useShake } from "./shake";
import { changeCount, cup, MOST_DICE, roll, startWith } from "./state";

const DOUBLE_TAP = 600;

/** The phone as a secret cup, for people who bid aloud. */
export function CupMode(): JSX.Element {
  const { start, count, faces, banknote } = cup.value;
  const [peeking, hold] = useHold();
  const [lifted, setLifted] = useState(false);
  const [typing, setTyping] = useState(false);
  const [shaking, setShaking] = useState(false);
  const pieces = banknote ? "banknotes" : "dice";
  const dice = faces.slice(0, count);
  const open = (lifted || peeking) && dice.length > 0;
  // A die that is taken back after a roll has no face until the next.
  const inCup = dice.length || count;
  const columns = Math.ceil(Math.sqrt(1.6 * dice.length));
  const caption =
    count < 1 ? "cup-out" : !dice.length ? "cup-empty" : lifted ? "cup-lifted" : "hold-to-peek";
  useAwake();

  const rollAgain = useCallback((): void => {
    if (Math.abs(Date.now() - cup.value.rolledAt) < DOUBLE_TAP) return;
    setLifted(false);
    roll();
  }, []);
  // Only between rounds: a phone that is waved about while bidding must keep its dice.
  useShake(shaking && !banknote && (lifted || !faces.length), rollAgain);
  const startAgain = (): void => startWith(banknote ? 5 : start);
  const typeSerial = (): void => {
    setLifted(false);
    setTyping(true);
  };

  return (
    <Pieces.Provider value={PIECES[pieces]}>
      <div class="game" data-shape={screenShape.value}>
        <PageBar>
          <span class="muted">{t("cup-mode")}</span>{" "}
          <b class="total">{countWords(pieces, inCup)}</b>
        </PageBar>
        <main class="stage">
          <section class="felt secret-cup" aria-label={t("cup-mode")}>
            <RollCount />
            {count > inCup && <p class="centred muted">{t("cup-next-roll", { count })}</p>}
            <button
              type="button"
              class={open ? "holder open" : "holder"}
              {...hold}
              onClick={() => dice.length || banknote || count < 1 || rollAgain()}
            >
              <span
                class="under"
                aria-live="polite"
                style={{ "--columns": columns, "--rows": Math.ceil(dice.length / columns) }}
              >
                {open && <Dice faces={banknote ? dice : sorted(dice)} />}
              </span>
              <Cup key={cup.value.rolls} />
              <small>{t(caption)}</small>
            </button>
          </section>
          <div class="dock idle">
            <div class="row">
              <button type="button" disabled={count < 1} onClick={() => changeCount(-1)}>
                {t(banknote ? "drop-die.digit" : "drop-die")}
              </button>
              <button
                type="button"
                disabled={count >= (banknote ? start : MOST_DICE)}
                onClick={() => changeCount(1)}
              >
                {t("take-back")}
              </button>
            </div>
            <div class="row">
              <button
                type="button"
                class="second"
                disabled={!dice.length}
                onClick={() => setLifted(!lifted)}
              >
                {t(lifted ? "cover-cup" : "lift-cup")}
              </button>
              <button
                type="button"
                class="primary"
                onClick={count < 1 ? startAgain : banknote ? typeSerial : rollAgain}
              >
                {t(count < 1 ? "cup-new-game" : banknote ? "banknote.next" : "roll")}
              </button>
            </div>
            {/* A new key folds it away, and gives the dice their room back. */}
            <details class="cup-settings" key={cup.value.rolls}>
              <summary>{t("cup-settings")}</summary>
              <Select
                label={t("option-dice")}
                value={banknote ? 0 : start}
                among={[
                  ...(banknote ? [[0, "—"] as [number, string]] : []),
                  ...Array.from({ length: 10 }, (_, n): [number, string] => [n + 1, `${n + 1}`]),
                ]}
                onChange={startWith}
              />
              {CAN_SHAKE && (
                <Switch
                  label={t("shake-to-roll")}
                  value={shaking}
                  onChange={async (on) => setShaking(on && (await allowShaking()))}
                />
              )}
              <div class="row">
                <button type="button" onClick={startAgain}>
                  {t("cup-new-game")}
                </button>
                <button type="button" onClick={typeSerial}>
                  {t("banknote")}
                </button>
              </div>
              <Languages />
            </details>
          </div>
        </main>
        {typing && <BanknoteSheet onClose={() => setTyping(false)} />}
      </div>
    </Pieces.Provider>
  );
}

function RollCount(): JSX.Element {
  const { rolls, rolledAt } = cup.value;
  const seconds = Math.max(0, Math.floor((useNow(1000) - rolledAt) / 1000));
  const minutes = Math.floor(seconds / 60);
  return (
    <p class="roll-count">
      <b role="status">{rolls > 0 && t("roll-count", { count: rolls })}</b>
      {rolls > 0 && minutes < 60 && (
        <small>{minutes ? t("ago.minutes", { minutes }) : t("ago.seconds", { seconds })}</small>
      )}
    </p>
  );
}
