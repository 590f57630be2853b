import type { ComponentChildren, JSX } from "preact";
import { Speaker } from "../../components/speaker";
import { useTable } from "../context";
import { useDirectionOf } from "../ring/ring";
import { colourOf } from "../ring/seat";

/** The standing claim, in a bubble that comes from the seat of whoever made it. */
export function Claim(props: { player: number; children: ComponentChildren }): JSX.Element {
  const member = useTable().table.players[props.player];
  const { x, y } = useDirectionOf(props.player);
  const sideways = Math.abs(x) > 1.5 * Math.abs(y);
  const side = sideways ? (x < 0 ? "left" : "right") : y < 0 ? "top" : "bottom";
  const along = sideways ? (1.5 * y) / Math.abs(x) : x / (1.5 * Math.abs(y) || 1);
  return (
    <div
      class={`standing from-${side}`}
      style={{ ...colourOf(member), "--x": `${x}px`, "--y": `${y}px`, "--along": along }}
    >
      <Speaker member={member} />
      {props.children}
    </div>
  );
}
