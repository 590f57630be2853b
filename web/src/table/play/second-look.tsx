import type { JSX } from "preact";
import { stored } from "../../browser/storage";
import { partOnDemand } from "../../components/on-demand";
import { useTable } from "../context";
import { isLesson } from "./lesson";

const SecondLook = partOnDemand(async () => (await import("../../coach/at-table")).SecondLook);

export const secondLooksWanted = stored("second-looks", true);

/** With hints on, a word on the reader's mistake in the last round takes the place of the rest. */
export function UnlessMistaken({ children }: { children?: JSX.Element | null }): JSX.Element {
  const { table } = useTable();
  const { hints, view } = table;
  const wanted = hints && secondLooksWanted.value && view?.last && view.player !== null;
  // A newcomer's first game has the lesson to follow.
  const due = wanted && !isLesson(table, 1);
  return <>{due ? <SecondLook otherwise={children} /> : children}</>;
}
