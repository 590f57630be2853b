import type { JSX } from "preact";
import type { Contrast } from "../../coach/shapes";
import { partOnDemand } from "../../components/on-demand";
import { capitalised, t } from "../../words";
import { percent } from "../../words/numbers";

const Compared = partOnDemand(async () => (await import("../../coach/at-table")).Compared);

interface Props {
  /** The move in words, unless the advice is to make none. */
  move: string | null;
  /** The key of the reason's words, which may name a chance. */
  reason: string;
  chance: number | null;
  contrast: Contrast | null;
}

/** A hint that was asked for. There is room for one reason, and a comparison is the best. */
export function Suggestion({ move, reason, chance, contrast }: Props): JSX.Element {
  return (
    <div class="speech">
      {move && <b>{capitalised(move).replace(/[^!]$/, "$&.")} </b>}
      {contrast ? <Compared contrast={contrast} /> : t(reason, { chance: percent(chance ?? 0) })}
    </div>
  );
}
