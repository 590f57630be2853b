import type { ComponentChildren, JSX } from "preact";
import { Face } from "../../components/faces/face";
import { t } from "../../words";
import { useTable } from "../context";
import { isMyTurn, memberOf } from "../members";
import { Mood } from "../notices/reactions";
import { colourOf } from "../ring/seat";

interface Props {
  counters: ComponentChildren;
  /** What lies in the cup. */
  children: ComponentChildren;
  buttons: ComponentChildren;
  caption: string;
  /** Whether the caption says only what is plain to see, and may go where room is short. */
  obvious: boolean;
  /** Whether the reader has no open cup before them, but only the place for one. */
  bare?: boolean;
}

/** The reader's place at the near edge of the table, looking down into their own cup. */
export function OwnSeat({
  counters,
  children,
  buttons,
  caption,
  obvious,
  bare,
}: Props): JSX.Element {
  const { table } = useTable();
  const member = memberOf(table, table.you);
  return (
    <div class={isMyTurn(table) ? "hand on-turn" : "hand"} style={colourOf(member)}>
      <span class="own-place">
        {member && (
          <span class="portrait">
            <Face of={member} />
            <Mood member={member} />
          </span>
        )}
        {counters}
      </span>
      <fieldset class={bare ? "own-cup bare" : "own-cup"} aria-label={t("your-dice")}>
        {children}
      </fieldset>
      <span class="beside-cup">{buttons}</span>
      <small class={obvious ? "caption obvious" : "caption"}>{caption}</small>
    </div>
  );
}
