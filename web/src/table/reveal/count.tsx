import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../context";
import { announce } from "../notices/alerts";
import { seatOf } from "../ring/glide";
import type { Script } from "./script";

/** Lifts and ticks that come closer together than this many milliseconds sound as one. */
const HEARD_APART = 60;

interface Props {
  script: Script;
  /** The count that the ticks climb towards. */
  goal: number;
  /** Draws the count so far. The dice fly to its `.catcher`. */
  children: (counted: number) => ComponentChildren;
}

function fly(die: Element | undefined, catcher: Element | null, duration: number): void {
  if (!die || !catcher) return;
  const [from, to] = [die.getBoundingClientRect(), catcher.getBoundingClientRect()];
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  const landed = `translate(${x}px, ${y}px) rotate(1turn) scale(${to.height / from.height})`;
  die.animate(
    { opacity: [1, 1], transform: ["translate(0, 0) rotate(0) scale(1)", landed] },
    { duration, easing: "ease-in" },
  );
}

/** The running count. Only it is drawn again for each die: the cups lift by their own styles. */
export function Count({ script, goal, children }: Props): JSX.Element {
  const { session } = useTable();
  const told = session.reveals.told.value;
  const [counted, setCounted] = useState(0);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (told) return;
    const timers: number[] = [];
    const at = (time: number, act: () => void): number => timers.push(setTimeout(act, time));
    const heard = { lift: 0, tick: 0 };
    const sound = (cue: "lift" | "tick", step = 0): void => {
      if (Date.now() < heard[cue] + HEARD_APART) return;
      heard[cue] = Date.now();
      announce(session, cue, { step });
    };
    let landed = 0;
    const land = (): void => {
      setCounted(++landed);
      sound("tick", Math.min(landed / goal, 1));
    };
    for (const cup of script.cups) {
      at(cup.at, () => sound("lift"));
      for (const [index, leaves] of cup.dice.entries()) {
        at(leaves, () => {
          const seat = seatOf(box.current?.closest(".ring") ?? null, cup.player);
          const catcher = box.current?.querySelector(".catcher") ?? null;
          fly(seat?.querySelectorAll(".flyer")[index], catcher, script.flight);
        });
        at(leaves + script.flight, land);
      }
    }
    return () => timers.forEach(clearTimeout);
  }, [told]);
  const all = script.cups.reduce((sum, cup) => sum + cup.dice.length, 0);
  return (
    <div class="count" ref={box}>
      {children(told ? all : counted)}
    </div>
  );
}
