import { computed } from "@preact/signals";
import { matching } from "../browser/media";
import { useTable } from "./context";

/** The kinds of screen that the table is laid out for. `far` is the big screen. */
export type Shape = "upright" | "sideways" | "tablet" | "laptop" | "far";

const low = matching("(orientation: landscape) and (max-height: 33em)");
const wide = matching("(orientation: landscape) and (min-width: 54em)");
const short = matching("(max-height: 44em)");
const large = matching("(min-width: 38em)");

export const screenShape = computed((): Shape => {
  if (low.value) return "sideways";
  return wide.value ? "laptop" : large.value ? "tablet" : "upright";
});

export function useShape(): Shape {
  return useTable().session.choice.watchOnly ? "far" : screenShape.value;
}

/** A small phone, which has room for a notice or a tip, and not for both. */
export const cramped = computed(() => !isRoomy(screenShape.value) && short.value);

/** Whether the middle of the table has room for sentences. */
export function isRoomy(shape: Shape): boolean {
  return shape !== "upright" && shape !== "sideways";
}
