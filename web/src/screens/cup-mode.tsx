import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { Cup } from "../components/cup";
import { Dice, Pieces, sorted } from "../components/die";
import { Select, Switch } from "../components/fields";
import { useHold } from "../components/hold";
import { PageBar } from "../components/page-bar";
import { useNow } from "../components/ticking";
import { BanknoteSheet } from "../cup/banknote";
import { allowShaking, CAN_SHAKE, useShake } from "../cup/shake";
import { changeCount, cup, MOST_DICE, roll, startWith } from "../cup/state";
import { t } from "../words";
import { countWords } from "../words/game";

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

  const rollAgain = useCallback((): void => {
    if (Math.abs(Date.now() - cup.value.rolledAt) < DOUBLE_TAP) return;
    setLifted(false);
    roll();
  }, []);
  // Only between rounds: a phone that is waved about while bidding must keep its dice.
  useShake(shaking && !banknote && (lifted || !faces.length), rollAgain);
  const typeSerial = (): void => {
    setLifted(false);
    setTyping(true);
  };

  return (
    <Pieces.Provider value={pieces}>
      <div class="game">
        <PageBar>
          <span class="muted">{t("cup-mode")}</span>{" "}
          <b class="total">{countWords(pieces, count)}</b>
        </PageBar>
        <main class="play">
          <section class="felt secret-cup" aria-label={t("cup-mode")}>
            <RollCount />
            <button
              type="button"
              class={open ? "holder open" : "holder"}
              {...hold}
              onClick={() => dice.length || banknote || count < 1 || rollAgain()}
            >
              <span class="under" aria-live="polite">
                {open && <Dice faces={banknote ? dice : sorted(dice)} />}
              </span>
              <Cup key={cup.value.rolls} />
              <small>
                {t(!dice.length ? "cup-empty" : lifted ? "cup-lifted" : "hold-to-peek")}
              </small>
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
                disabled={count < 1}
                onClick={banknote ? typeSerial : rollAgain}
              >
                {t(banknote ? "banknote.next" : "roll")}
              </button>
            </div>
            <details class="cup-settings">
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
                <button type="button" onClick={() => startWith(banknote ? 5 : start)}>
                  {t("cup-new-game")}
                </button>
                <button type="button" onClick={typeSerial}>
                  {t("banknote")}
                </button>
              </div>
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
