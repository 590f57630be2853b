import type { JSX } from "preact";
import { capitalised, t } from "../../words";
import { percent } from "../../words/numbers";

interface Props {
  /** The move in words, unless the advice is to make none. */
  move: string | null;
  /** The key of the reason's words, which may name a chance. */
  reason: string;
  chance: number | null;
}

/** A hint that was asked for. */
export function Suggestion({ move, reason, chance }: Props): JSX.Element {
  return (
    <p class="speech">
      {move && <b>{capitalised(move).replace(/[^!]$/, "$&.")} </b>}
      {t(reason, { chance: percent(chance ?? 0) })}
    </p>
  );
}
