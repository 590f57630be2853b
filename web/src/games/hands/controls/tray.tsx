import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../../../components/icon";
import { Die } from "../../../components/pieces/die";
import { t } from "../../../words";
import { diceInCup, handIn, type Ranking } from "../ladder";
import { diceWords, handWords } from "../words/hands";

interface Props {
  rules: Ranking;
  /** In the order to draw them. Null while they are not to be seen. */
  dice: number[] | null;
  /** The places of the dice that are to be rolled again. Without `onPick` none can be tapped. */
  picked?: number[];
  onPick?: (places: number[]) => void;
  /** A new one tumbles the dice in again. */
  roll: string | number;
  children?: ComponentChildren;
}

/** The dice in a cup, with those of a poker hand lit. It goes in an `.own-cup`, table or no table. */
export function DiceTray({ rules, dice, picked = [], onPick, roll, children }: Props): JSX.Element {
  const hand = dice && handIn(rules, dice);
  const toggle = (place: number) => (): void =>
    onPick?.(picked.includes(place) ? picked.filter((each) => each !== place) : [...picked, place]);
  const drawn = (_: unknown, place: number): JSX.Element => {
    const face = dice?.[place] ?? null;
    const look = face && rules.hands === "poker" && hand?.includes(face) ? "own lit" : "own";
    if (!face || !onPick) {
      return (
        <span key={place} class={look}>
          <Die face={face} />
        </span>
      );
    }
    return (
      <button
        key={place}
        type="button"
        class={look}
        aria-label={t("reroll-die", { face: diceWords(rules, [face]) })}
        aria-keyshortcuts={`${place + 1}`}
        aria-pressed={picked.includes(place)}
        onClick={toggle(place)}
      >
        <Die face={face} />
        {picked.includes(place) && <Icon icon="again" />}
      </button>
    );
  };
  return (
    <div class="held tray" style={{ "--dice": diceInCup(rules) }}>
      <span class="in-cup" key={roll}>
        {Array.from({ length: diceInCup(rules) }, drawn)}
      </span>
      {dice && <span class="unseen">{`${diceWords(rules, dice)}: ${handWords(rules, hand)}`}</span>}
      {children}
    </div>
  );
}
