import type { ComponentChildren, HTMLAttributes, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Cup } from "../components/pieces/set";
import type { Rolls } from "./roll-count";

const JUST_NOW = 500;

interface Props extends Omit<HTMLAttributes<HTMLButtonElement>, "role"> {
  caption: string;
  /** How many dice there are to make room for. */
  count: number;
  rolled: Rolls;
  /** The dice, while the cup is off them. */
  children: ComponentChildren;
}

/** The cup on the felt, with what is under it. */
export function Holder({ caption, count, rolled, children, ...handlers }: Props): JSX.Element {
  const columns = Math.ceil(Math.sqrt(1.6 * count));
  // A cup that only comes back into sight must not look as if it had been rolled.
  const rattling = useMemo(() => Date.now() - rolled.rolledAt < JUST_NOW, [rolled.rolls]);
  return (
    <button
      type="button"
      class={children ? "holder open" : "holder"}
      data-rattling={rattling || undefined}
      {...handlers}
    >
      <span
        class="under"
        aria-live="polite"
        style={{ "--columns": columns, "--rows": Math.ceil(count / columns) }}
      >
        {children}
      </span>
      <Cup key={rolled.rolls} />
      <small>{caption}</small>
    </button>
  );
}
