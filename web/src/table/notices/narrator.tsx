import type { JSX } from "preact";
import { useTable } from "../context";

/** Tells a screen reader what has just happened. */
export function Narrator(): JSX.Element {
  const { table } = useTable();
  return (
    <p class="unseen narrator" aria-live="polite" aria-atomic="true">
      {table.kind.narration(table).join(" ")}
    </p>
  );
}
