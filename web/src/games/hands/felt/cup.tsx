import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../../../browser/media";
import { Cup } from "../../../components/pieces/set";
import { t } from "../../../words";

const JOURNEY = { duration: 650, easing: "ease-in-out" };
/** After this many milliseconds off the screen, the eye no longer expects it from where it was. */
const REMEMBERED = 1_500;

let left: { from: DOMRect; at: number } | null = null;

/** The one cup. Wherever it is drawn, it slides there from the place where it last was. */
export function TravellingCup(): JSX.Element {
  const place = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const cup = place.current;
    if (!cup) return;
    if (left && performance.now() < left.at + REMEMBERED && !reducedMotion.value)
      slide(cup, left.from);
    return () => {
      left = { from: cup.getBoundingClientRect(), at: performance.now() };
    };
  }, []);
  return (
    <span class="the-cup" ref={place} role="img" aria-label={t("the-cup")}>
      <span class="shaker">
        <Cup />
      </span>
    </span>
  );
}

function slide(cup: HTMLElement, from: DOMRect): void {
  const to = cup.getBoundingClientRect();
  if (!from.width || !to.width) return;
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  const scale = from.width / to.width;
  const transform = [
    `translate(${x}px, ${y}px) scale(${scale})`,
    `translate(${x / 2}px, ${y / 2}px) scale(${1.3 * Math.max(scale, 1)})`,
    "translate(0, 0) scale(1)",
  ];
  cup.animate({ transform }, JOURNEY);
}
