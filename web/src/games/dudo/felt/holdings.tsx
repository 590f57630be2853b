import type { JSX } from "preact";
import { Dice } from "../../../components/pieces/die";
import type { ViewJson } from "../../../generated/games/dudo";
import { isIn } from "../../../table/members";
import { botsMoods } from "../../../table/notices/moods";
import type { Emotion } from "../../../table/notices/reactions";
import { type Draw, DrawnRoll, ROLLS_SHOWN } from "../../../table/play/draws";
import type { SeatParts } from "../../../table/ring/seat";
import { countsFor, livesOf, totalDice } from "../counting";
import { type DudoTable, useDudoTable } from "../shapes";
import { countWords } from "../words/moves";
import { DrawnMove } from "./moves";

/** What lies at each seat: the cup and its count, any open dice, and the latest move. */
export function seatsOf(
  table: DudoTable,
  view: ViewJson,
  draw: Draw | null,
): { seat: (player: number) => SeatParts; dice: number } {
  const { rules } = table;
  const emotion = atTheBid(table, view);
  const moods = botsMoods(table, (player) => (player === view.bid?.player ? undefined : emotion));
  const lit = (die: number): boolean => countsFor(die, view.bid?.face ?? 0, view.wild);
  const seat = (player: number): SeatParts => {
    const [count = 0, shown = []] = [view.counts[player], view.shown[player]];
    const move = view.moves.filter((each) => each.player === player).at(-1);
    return {
      out: !isIn(view, player),
      count,
      countWords: countWords(rules.pieces, count),
      counters: !view.lives && <Counters count={count} />,
      lives: livesOf(rules, view, player),
      said: move && <DrawnMove rules={rules} move={{ ...move, show: undefined }} />,
      dice: draw ? (
        <DrawnRoll draw={draw} player={player} />
      ) : shown.length ? (
        <Dice faces={shown} lit={lit} />
      ) : undefined,
      rolling: draw !== null,
      mood: isIn(view, player) ? moods.get(player) : undefined,
    };
  };
  const open = Math.max(...view.shown.map((shown) => shown.length));
  return { seat, dice: draw ? Math.min(draw.rolls.length, ROLLS_SHOWN) : open };
}

/** What anyone might feel at a bid, knowing only how many dice are in play. */
function atTheBid({ rules }: DudoTable, view: ViewJson): Emotion | undefined {
  if (!view.bid) return undefined;
  const expected = (totalDice(view) * (view.wild && view.bid.face !== 1 ? 2 : 1)) / rules.sides;
  const stretch = (view.bid.quantity - expected) / Math.sqrt(expected);
  return stretch > 1.5 ? "wow" : stretch > 0.7 ? "hmm" : undefined;
}

/** A player's dice as counters, with the lost ones beside them where the rules keep those. */
export function Counters({ count }: { count: number }): JSX.Element {
  const { rules } = useDudoTable().table;
  const places = rules.lost_dice_on_table ? Math.max(rules.dice, count) : count;
  return (
    <span class="counters" aria-hidden="true">
      {Array.from({ length: places }, (_, index) => (
        <i key={index} class={index < count ? "held" : "lost"} />
      ))}
    </span>
  );
}
