import type { JSX } from "preact";
import { Icon } from "../../../components/icon";
import { Die } from "../../../components/pieces/die";
import { t } from "../../../words";
import { laidOut, placesOf, type Ranking } from "../ladder";
import { diceWords } from "../words/hands";

interface Props {
  rules: Ranking;
  cup: number[];
  /** The faces that go back to be rolled again. */
  back?: number[];
}

/** A cup's dice in small, laid out by its hand. */
export function OpenCup({ rules, cup, back = [] }: Props): JSX.Element {
  const dice = laidOut(cup);
  const places = placesOf(back, dice);
  const words = diceWords(rules, dice);
  const label = back.length
    ? `${words}. ${t("reroll-die", { face: diceWords(rules, back) })}`
    : words;
  return (
    <span class="dice open-cup" role="img" aria-label={label}>
      {dice.map((face, place) => (
        <span key={place} class={places.includes(place) ? "put-back" : undefined}>
          <Die face={face} />
          {places.includes(place) && <Icon icon="again" />}
        </span>
      ))}
    </span>
  );
}
