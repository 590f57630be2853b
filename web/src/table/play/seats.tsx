import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Name } from "../../components/name";
import type { AnyView } from "../../generated/protocol";
import { t } from "../../words";
import { useTable } from "../context";
import { isIn, memberStatus } from "../members";

/** More rivals than this no longer fit side by side across a phone. */
const ONE_ROW = 6;

interface Props {
  view: AnyView;
  /** What a game draws over a player's name, and under it. */
  picture: (player: number) => ComponentChildren;
  details: (player: number) => ComponentChildren;
}

/** The other players, clockwise from the reader's left. */
export function Seats(props: Props): JSX.Element {
  const { view } = props;
  const own = view.order.indexOf(view.player ?? -1);
  const all = [...view.order.slice(own + 1), ...view.order.slice(0, Math.max(own, 0))];
  const crowd = all.length > ONE_ROW;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const onTurn = list.current?.querySelector<HTMLElement>(".on-turn");
    if (onTurn) list.current?.scrollTo({ top: onTurn.offsetTop - onTurn.offsetHeight });
  }, [view.turn]);
  const rivals = crowd ? all.filter((player) => isIn(view, player)) : all;
  return (
    <ol
      ref={list}
      class={crowd ? "seats crowd" : "seats"}
      aria-label={t("players", { count: view.order.length })}
      tabIndex={crowd ? 0 : undefined}
    >
      {rivals.map((player, index) => (
        <Seat
          key={player}
          {...props}
          player={player}
          bend={((2 * index + 1) / rivals.length - 1) ** 2}
        />
      ))}
    </ol>
  );
}

interface SeatProps extends Props {
  player: number;
  /** How far round the table's edge the seat is: 0 straight across, 1 at the side. */
  bend: number;
}

function Seat({ view, player, bend, picture, details }: SeatProps): JSX.Element | null {
  const member = useTable().table.players[player];
  if (!member) return null;
  const out = !isIn(view, player);
  const onTurn = view.turn === player;
  return (
    <li
      class={`seat${onTurn ? " on-turn" : ""}${out ? " out" : ""}`}
      style={{ "--bend": bend }}
      aria-current={onTurn}
    >
      {picture(player)}
      <Name>{member.name}</Name>
      <small class="status">{out ? t("seat-out") : memberStatus(member)}</small>
      {details(player)}
    </li>
  );
}
