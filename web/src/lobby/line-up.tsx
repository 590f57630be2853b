import type { JSX } from "preact";
import { BOT_FACES } from "../components/faces/animals";
import { COLOUR_NAMES } from "../components/faces/colours";
import { Face } from "../components/faces/face";
import { myLooks } from "../preferences";

/** The first `count` bots, in the colours that the reader's own will leave to them. */
export function LineUp({ count }: { count: number }): JSX.Element {
  const own = myLooks.value?.colour ?? COLOUR_NAMES[0];
  const colours = COLOUR_NAMES.filter((colour) => colour !== own);
  return (
    <span class="line-up">
      {BOT_FACES.slice(0, count).map((face, place) => (
        <Face key={face} of={{ face, colour: colours[place] ?? "sand" }} />
      ))}
    </span>
  );
}
