import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../context";
import { announce } from "../notices/alerts";
import { GLIDING, seatOf } from "../ring/glide";
import type { Script } from "./script";

/** Lifts, and dice that land, closer together than this many milliseconds pass as one. */
const APART = 90;

interface Props {
  script: Script;
  /** The count that the ticks climb towards. */
  goal: number;
  /** Draws the count so far. The dice fly to its `.catcher`. */
  children: (counted: number) => ComponentChildren;
}

/** Where a die will lie. Its row is still shrunk into the cup, which its own rectangle would show. */
function restingPlace(die: HTMLElement, seat: Element): DOMRect {
  let { x, y } = seat.getBoundingClientRect();
  for (let part = die; part !== seat; part = part.offsetParent as HTMLElement) {
    x += part.offsetLeft;
    y += part.offsetTop;
  }
  return new DOMRect(x, y, die.offsetWidth, die.offsetHeight);
}

/** Gives every die its flight in one go, so that the browser needs no script while they fly. */
function launch(box: Element | null, script: Script, elapsed: number): void {
  const catcher = box?.querySelector(".catcher");
  if (!box || !catcher) return;
  const to = catcher.getBoundingClientRect();
  const flights = script.cups.flatMap(({ player, dice }) => {
    const seat = seatOf(box.closest(".ring"), player);
    if (!seat) return [];
    return [...seat.querySelectorAll<HTMLElement>(".flyer")].map((die, index) => ({
      die,
      from: restingPlace(die, seat),
      leaves: dice[index] ?? 0,
    }));
  });
  for (const { die, from, leaves } of flights) {
    const x = to.x + to.width / 2 - from.x - from.width / 2;
    const y = to.y + to.height / 2 - from.y - from.height / 2;
    const scale = (0.7 * to.height) / from.height;
    const landed = `translate(${x}px, ${y}px) rotate(1turn) scale(${scale})`;
    die.animate(
      { opacity: [1, 1], transform: ["translate(0, 0) rotate(0) scale(1)", landed] },
      { duration: script.flight, delay: leaves - elapsed, easing: "ease-in" },
    );
  }
}

/** Of each run of times that are close together, the last, and how many have come by then. */
function beats(times: number[]): { at: number; count: number }[] {
  const kept: { at: number; count: number }[] = [];
  for (const [index, at] of [...times.sort((one, other) => one - other).entries()].reverse())
    if (at <= (kept[0]?.at ?? Number.POSITIVE_INFINITY) - APART)
      kept.unshift({ at, count: index + 1 });
  return kept;
}

/** The running count. Only it is drawn again as dice land: the cups lift by their own styles. */
export function Count({ script, goal, children }: Props): JSX.Element {
  const { session } = useTable();
  const told = session.reveals.told.value;
  const [counted, setCounted] = useState(0);
  const box = useRef<HTMLDivElement>(null);
  const landings = script.cups.flatMap(({ dice }) => dice.map((at) => at + script.flight));
  useEffect(() => {
    if (told) return;
    const began = performance.now();
    const land = (count: number) => (): void => {
      setCounted(count);
      announce(session, "tick", { step: Math.min(count / goal, 1) });
    };
    const lifts = beats(script.cups.map(({ at }) => at));
    const timers = [
      setTimeout(() => launch(box.current, script, performance.now() - began), GLIDING),
      ...lifts.map(({ at }) => setTimeout(() => announce(session, "lift"), at)),
      ...beats(landings).map(({ at, count }) => setTimeout(land(count), at)),
    ];
    return () => timers.forEach(clearTimeout);
  }, [told]);
  return (
    <div class="count" ref={box}>
      {children(told ? landings.length : counted)}
    </div>
  );
}
