import { livesWords } from "../../../components/lives";
import type { ViewJson } from "../../../generated/games/hands";
import { isIn } from "../../../table/members";
import { botsMoods } from "../../../table/notices/moods";
import type { Emotion } from "../../../table/notices/reactions";
import { type Draw, DrawnRoll, ROLLS_SHOWN } from "../../../table/play/draws";
import type { SeatParts } from "../../../table/ring/seat";
import { rungOf, type Shape } from "../ladder";
import { DrawnMove } from "../pieces/hand";
import type { HandTable } from "../shapes";
import { TravellingCup } from "./cup";

/** What anyone might feel on hearing such a claim. */
const ON_HEARING: Partial<Record<Shape, Emotion>> = {
  double: "hmm",
  mia: "wow",
  straight: "hmm",
  "full-house": "hmm",
  four: "wow",
  five: "wow",
};

/** What lies at each seat: the lives, the latest move, and before the player on turn, the cup. */
export function seatsOf(
  table: HandTable,
  view: ViewJson,
  draw: Draw | null,
): { seat: (player: number) => SeatParts; dice: number } {
  const { rules } = table;
  const shape = rungOf(rules, view.claim?.hand)?.shape;
  const emotion = shape && view.phase === "answer" ? ON_HEARING[shape] : undefined;
  const moods = botsMoods(table, (player) => (player === view.claim?.player ? undefined : emotion));
  const latest = new Map(view.moves.map((move) => [move.player, move]));
  const seat = (player: number): SeatParts => {
    const [count = 0, move] = [view.lives[player], latest.get(player)];
    return {
      out: !isIn(view, player),
      count,
      countWords: livesWords(count),
      lives: { left: count, of: rules.lives },
      cup: player === view.turn && <TravellingCup />,
      said: move && <DrawnMove rules={rules} move={move} />,
      dice: draw ? <DrawnRoll draw={draw} player={player} /> : undefined,
      rolling: draw !== null,
      mood: isIn(view, player) ? moods.get(player) : undefined,
    };
  };
  return { seat, dice: draw ? Math.min(draw.rolls.length, ROLLS_SHOWN) : 0 };
}
