import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { Select } from "../../../components/fields";
import { Dice, sorted } from "../../../components/pieces/die";
import { Pieces } from "../../../components/pieces/set";
import { CupFrame } from "../../../cup/frame";
import { Holder } from "../../../cup/holder";
import { RollCount } from "../../../cup/roll-count";
import { useShake } from "../../../cup/shake";
import { useHold } from "../../../hooks/hold";
import { t } from "../../../words";
import type { Chosen } from "../../kind";
import { PIECES } from "../pieces";
import { countWords } from "../words/moves";
import { BanknoteSheet } from "./banknote";
import { changeCount, cup, MOST_DICE, roll, startWith } from "./state";

const DOUBLE_TAP = 600;

/** The phone as a secret cup, for people who bid aloud. */
export function CupMode({ picker }: Chosen): JSX.Element {
  const { start, count, faces, banknote } = cup.value;
  const [peeking, hold] = useHold();
  const [lifted, setLifted] = useState(false);
  const [typing, setTyping] = useState(false);
  const pieces = banknote ? "banknotes" : "dice";
  const dice = faces.slice(0, count);
  const open = (lifted || peeking) && dice.length > 0;
  // A die that is taken back after a roll has no face until the next.
  const inCup = dice.length || count;
  const caption =
    count < 1 ? "cup-out" : !dice.length ? "cup-empty" : lifted ? "cup-lifted" : "hold-to-peek";

  const rollAgain = useCallback((): void => {
    if (Math.abs(Date.now() - cup.value.rolledAt) < DOUBLE_TAP) return;
    setLifted(false);
    roll();
  }, []);
  // Only between rounds: a phone that is waved about while bidding must keep its dice.
  useShake(!banknote && (lifted || !faces.length), rollAgain);
  const startAgain = (): void => startWith(banknote ? 5 : start);
  const typeSerial = (): void => {
    setLifted(false);
    setTyping(true);
  };

  const controls = (
    <>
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
    </>
  );
  const settings = (
    <>
      <Select
        label={t("option-dice")}
        value={banknote ? 0 : start}
        among={[
          ...(banknote ? [[0, "—"] as [number, string]] : []),
          ...Array.from({ length: 10 }, (_, n): [number, string] => [n + 1, `${n + 1}`]),
        ]}
        onChange={startWith}
      />
      <div class="row">
        <button type="button" onClick={startAgain}>
          {t("cup-new-game")}
        </button>
        <button type="button" onClick={typeSerial}>
          {t("banknote")}
        </button>
      </div>
    </>
  );

  return (
    <Pieces.Provider value={PIECES[pieces]}>
      <CupFrame
        picker={picker}
        title={countWords(pieces, inCup)}
        rolls={cup.value.rolls}
        controls={controls}
        settings={settings}
      >
        <RollCount {...cup.value} />
        {count > inCup && <p class="centred muted">{t("cup-next-roll", { count })}</p>}
        <Holder
          caption={t(caption)}
          count={dice.length}
          rolled={cup.value}
          {...hold}
          onClick={() => dice.length || banknote || count < 1 || rollAgain()}
        >
          {open && <Dice faces={banknote ? dice : sorted(dice)} />}
        </Holder>
      </CupFrame>
      {typing && <BanknoteSheet onClose={() => setTyping(false)} />}
    </Pieces.Provider>
  );
}
