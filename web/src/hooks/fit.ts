import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const STEP = 0.05;

/**
 * Shrinks an element's text, down to `least` of its size, until it needs no scrolling.
 * It does so again whenever one of `contents` changes.
 */
export function useFit<Box extends HTMLElement = HTMLElement>(
  least: number,
  contents: unknown[] = [],
): RefObject<Box | null> {
  const box = useRef<Box>(null);
  const fit = (): void => {
    const element = box.current;
    for (let size = 1; element && size > least - STEP; size -= STEP) {
      element.style.fontSize = `${size}em`;
      if (element.scrollHeight <= element.clientHeight) return;
    }
  };
  useLayoutEffect(fit, contents);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(fit);
    if (box.current) watcher.observe(box.current, { box: "border-box" });
    return () => watcher.disconnect();
  }, []);
  return box;
}
