import { type ComponentChildren, createContext, type JSX, type RefObject } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useFit } from "../../hooks/fit";
import { useSize } from "../../hooks/size";
import { t } from "../../words";
import { isRoomy, useShape } from "../shape";
import { columnsOf } from "./arrangement";
import { useGlide } from "./glide";
import { corners, type Point, type Size } from "./places";
import { Seat, type SeatParts } from "./seat";
import { type Seating, useSeating, type Wishes } from "./seating";

/** How much larger than a seat's words those in the middle may be. */
const LOUDER = 1.5;
/** In ems. */
const MOST_GROWTH = 10;

export interface RingProps extends Omit<Wishes, "isOut"> {
  turn: number | null;
  seat: (player: number) => SeatParts;
  children: ComponentChildren;
}

const Directions = createContext<(player: number) => Point>(() => ({ x: 0, y: 0 }));

/** From the middle of the table to a player, in pixels. */
export function useDirectionOf(player: number): Point {
  return useContext(Directions)(player);
}

/** The players round the table, with `children` in its middle. */
export function Ring(props: RingProps): JSX.Element {
  const ring = useRef<HTMLDivElement>(null);
  const room = useSize(ring);
  return (
    <div class="ring" ref={ring}>
      {room && <Seated {...props} ring={ring} room={room} />}
    </div>
  );
}

function Seated(
  props: RingProps & { ring: RefObject<HTMLElement | null>; room: Size },
): JSX.Element {
  const { table, turn, seat, dice, room, children } = props;
  const parts = table.players.map((_, player) => seat(player));
  const isOut = (player: number): boolean => !parts[player]?.count;
  const [grown, setGrown] = useState({ room, lines: 0 });
  const lines = grown.room === room ? grown.lines : 0;
  const wanted = { ...props.middle, height: props.middle.height + lines };
  const seating = useSeating({ ...props, isOut, middle: wanted }, room, isRoomy(useShape()));
  const { form, em, seated, outline, middle, unseen } = seating;
  const fitted = useFit<HTMLDivElement>(0.8, [children, lines, room]);
  // Where smaller words are not enough, the seats give the middle more room.
  useLayoutEffect(() => {
    const { scrollHeight = 0, clientHeight = 0 } = fitted.current ?? {};
    if (scrollHeight > clientHeight + 1 && lines < MOST_GROWTH)
      setGrown({ room, lines: lines + 1 });
  }, [children, lines, room]);
  useGlide(props.ring, seating);

  const below = { x: 0, y: room.height / 2 + outline.seat.height / 2 };
  const box = ({ x, y }: Point): Record<string, string> => ({
    left: `${room.width / 2 + x - outline.seat.width / 2}px`,
    top: `${room.height / 2 + y - outline.seat.height / 2}px`,
  });
  const towards = (player: number): Point => {
    const { x, y } = seated.get(player) ?? below;
    return { x, y: y - middle.top - middle.height / 2 };
  };
  const lamp = seated.get(turn ?? -1);
  return (
    <div
      class={`${form}-seats`}
      style={{ ...measures(seating), "--columns": columnsOf(form, dice) }}
    >
      <div class={props.withReader ? "cloth" : "cloth to-the-reader"} />
      {turn !== null && (
        <div
          class={lamp ? "lamp" : "lamp off"}
          style={{
            ...box({ x: 0, y: 0 }),
            translate: `${(lamp ?? below).x}px ${(lamp ?? below).y}px`,
          }}
        />
      )}
      <div
        class="middle"
        style={{
          left: `${(room.width - middle.width) / 2}px`,
          top: `${room.height / 2 + middle.top}px`,
          width: `${middle.width}px`,
          height: `${middle.height}px`,
          fontSize: `${Math.min(middle.scale, LOUDER * em)}px`,
        }}
      >
        <div ref={fitted}>
          <div class="told">
            <Directions.Provider value={towards}>{children}</Directions.Provider>
            {unseen > 0 && <small>{t("more-players", { count: unseen })}</small>}
          </div>
        </div>
      </div>
      <ol class="seats" aria-label={t("players", { count: table.players.length })}>
        {[...seated].map(([player, place]) => {
          const drawn = parts[player];
          return (
            drawn && (
              <Seat
                key={player}
                {...drawn}
                table={table}
                player={player}
                onTurn={player === turn}
                style={{ ...drawn.style, ...box(place) }}
              />
            )
          );
        })}
      </ol>
    </div>
  );
}

function measures({ em, outline }: Seating): Record<string, string> {
  const radius = corners(outline);
  return {
    fontSize: `${em}px`,
    "--seat-width": `${outline.seat.width}px`,
    "--seat-height": `${outline.seat.height}px`,
    "--ring-height": `${outline.room.height}px`,
    "--corner-x": `${radius.x}px`,
    "--corner-y": `${radius.y}px`,
  };
}
