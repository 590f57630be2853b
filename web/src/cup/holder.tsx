import type { ComponentChildren, HTMLAttributes, JSX } from "preact";
import { Cup } from "../components/pieces/set";

interface Props extends Omit<HTMLAttributes<HTMLButtonElement>, "role"> {
  caption: string;
  /** How many dice there are to make room for. */
  count: number;
  /** Each new one rattles the cup. */
  rolls: number;
  /** The dice, while the cup is off them. */
  children: ComponentChildren;
}

/** The cup on the felt, with what is under it. */
export function Holder({ caption, count, rolls, children, ...handlers }: Props): JSX.Element {
  const columns = Math.ceil(Math.sqrt(1.6 * count));
  return (
    <button type="button" class={children ? "holder open" : "holder"} {...handlers}>
      <span
        class="under"
        aria-live="polite"
        style={{ "--columns": columns, "--rows": Math.ceil(count / columns) }}
      >
        {children}
      </span>
      <Cup key={rolls} />
      <small>{caption}</small>
    </button>
  );
}
