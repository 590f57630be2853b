import type { JSX } from "preact";
import { Dice } from "../../../components/pieces/die";
import { Cup } from "../../../components/pieces/set";
import type { ViewJson } from "../../../generated/games/dudo";
import { countsFor } from "../counting";
import { useDudoTable } from "../shapes";
import { countWords } from "../words/moves";
import { DrawnMove } from "./moves";

interface Props {
  view: ViewJson;
  player: number;
}

export function CupCount({ view, player }: Props): JSX.Element {
  const { pieces } = useDudoTable().table.rules;
  const count = view.counts[player] ?? 0;
  return (
    <span class="cup-count" role="img" aria-label={countWords(pieces, count)}>
      <Cup />
      <b>{count || ""}</b>
    </span>
  );
}

/** A rival's dice, those that lie open, and their latest move. */
export function Holdings({ view, player }: Props): JSX.Element {
  const { rules } = useDudoTable().table;
  const shown = view.shown[player] ?? [];
  const move = view.moves.filter((each) => each.player === player).at(-1);
  return (
    <>
      <Counters count={view.counts[player] ?? 0} />
      {shown.length > 0 && (
        <Dice faces={shown} lit={(die) => countsFor(die, view.bid?.face ?? 0, view.wild)} />
      )}
      {move && (
        <span class="said">
          <DrawnMove rules={rules} move={{ ...move, show: undefined }} />
        </span>
      )}
    </>
  );
}

/** A player's dice as counters, with the lost ones beside them where the rules keep those. */
export function Counters({ count }: { count: number }): JSX.Element {
  const { rules } = useDudoTable().table;
  const places = rules.lost_dice_on_table ? Math.max(rules.dice, count) : count;
  return (
    <span class={`counters ${rules.pieces}-counters`} aria-hidden="true">
      {Array.from({ length: places }, (_, index) => (
        <i key={index} class={index < count ? "held" : "lost"} />
      ))}
    </span>
  );
}
