import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Cup } from "../components/cup";
import { countsFor, Dice } from "../components/die";
import { Name } from "../components/name";
import type { ViewJson } from "../generated/protocol";
import { memberStatus } from "../table/members";
import { useTable } from "../table/session";
import { t } from "../words";
import { countWords } from "../words/game";
import { DrawnMove } from "./moves";

/** More rivals than this no longer fit side by side across a phone. */
const ONE_ROW = 6;

/** The other players, clockwise from the reader's left. */
export function Seats({ view }: { view: ViewJson }): JSX.Element {
  const own = view.order.indexOf(view.player ?? -1);
  const all = [...view.order.slice(own + 1), ...view.order.slice(0, Math.max(own, 0))];
  const crowd = all.length > ONE_ROW;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const onTurn = list.current?.querySelector<HTMLElement>(".on-turn");
    if (onTurn) list.current?.scrollTo({ top: onTurn.offsetTop - onTurn.offsetHeight });
  }, [view.turn]);
  const rivals = crowd ? all.filter((player) => view.counts[player]) : all;
  return (
    <ol
      ref={list}
      class={crowd ? "seats crowd" : "seats"}
      aria-label={t("players", { count: view.order.length })}
      tabIndex={crowd ? 0 : undefined}
    >
      {rivals.map((player, index) => (
        <Rival
          key={player}
          view={view}
          player={player}
          bend={((2 * index + 1) / rivals.length - 1) ** 2}
        />
      ))}
    </ol>
  );
}

interface RivalProps {
  view: ViewJson;
  player: number;
  /** How far round the table's edge the seat is: 0 straight across, 1 at the side. */
  bend: number;
}

function Rival({ view, player, bend }: RivalProps): JSX.Element | null {
  const { table } = useTable();
  const member = table.players[player];
  if (!member) return null;
  const count = view.counts[player] ?? 0;
  const shown = view.shown[player] ?? [];
  const move = view.moves.filter((each) => each.player === player).at(-1);
  const onTurn = view.turn === player;
  return (
    <li
      class={`seat${onTurn ? " on-turn" : ""}${count ? "" : " out"}`}
      style={{ "--bend": bend }}
      aria-current={onTurn}
    >
      <span class="cup-count" role="img" aria-label={countWords(table.rules.pieces, count)}>
        <Cup />
        <b>{count || ""}</b>
      </span>
      <Name>{member.name}</Name>
      <small class="status">{count ? memberStatus(member) : t("seat-out")}</small>
      <Counters count={count} />
      {shown.length > 0 && (
        <Dice faces={shown} lit={(die) => countsFor(die, view.bid?.face ?? 0, view.wild)} />
      )}
      {move && (
        <span class="said">
          <DrawnMove rules={table.rules} move={{ ...move, show: undefined }} />
        </span>
      )}
    </li>
  );
}

/** A player's dice as counters, with the lost ones beside them where the rules keep those. */
export function Counters({ count }: { count: number }): JSX.Element {
  const { rules } = useTable().table;
  const places = rules.lost_dice_on_table ? Math.max(rules.dice, count) : count;
  return (
    <span class={`counters ${rules.pieces}-counters`} aria-hidden="true">
      {Array.from({ length: places }, (_, index) => (
        <i key={index} class={index < count ? "held" : "lost"} />
      ))}
    </span>
  );
}
