import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { reducedMotion } from "../../browser/media";
import type { Seating } from "./seating";

/** Milliseconds after which every seat is in its place. */
export const GLIDING = 450;
const GLIDE = { duration: GLIDING - 100, easing: "cubic-bezier(.3,0,.2,1)" };

/** Where each player's seat last was on the screen. It outlasts the ring, which a showdown redraws. */
let before = new Map<number, { x: number; y: number; em: number }>();

/** Seats slide to their new places, so that the eye can follow them. */
export function useGlide(ring: RefObject<HTMLElement | null>, { seated, em }: Seating): void {
  useLayoutEffect(() => {
    const box = ring.current?.getBoundingClientRect();
    if (!box || !seated.size || reducedMotion.value) return;
    const [left, top] = [box.x + box.width / 2, box.y + box.height / 2];
    const now = new Map(
      [...seated].map(([player, { x, y }]) => [player, { x: left + x, y: top + y, em }]),
    );
    for (const [player, to] of now) {
      const from = before.get(player);
      if (!from || Math.hypot(from.x - to.x, from.y - to.y) < 1) continue;
      const transform = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.em / em})`;
      seatOf(ring.current, player)?.animate({ transform: [transform, "none"] }, GLIDE);
    }
    before = now;
  }, [JSON.stringify([...seated])]);
}

export function seatOf(within: Element | null, player: number): Element | null {
  return within?.querySelector(`.seat[data-player="${player}"]`) ?? null;
}
