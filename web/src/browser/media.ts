import { type ReadonlySignal, signal } from "@preact/signals";

export function matching(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

export const reducedMotion = matching("(prefers-reduced-motion: reduce)");
