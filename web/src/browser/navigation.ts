import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

export const path = signal(location.pathname);
export const query = signal(location.search);

function arrive(): void {
  path.value = location.pathname;
  query.value = location.search;
}

addEventListener("popstate", arrive);

/** What the page notes in an entry of the browser's history. */
interface Visit {
  /** Whether the entry before it is one of the page's own screens. */
  followed?: boolean;
  /** Where the reader was on leaving by a link: the scroll, and which details were open. */
  place?: { top: number; open: boolean[] };
  upgradedAt?: number;
}

export function visit(): Visit {
  return history.state ?? {};
}

export function noteVisit(notes: Visit, url?: string): void {
  history.replaceState({ ...visit(), ...notes }, "", url);
}

/** Screens change without a request, so that an open page needs no network to reach the cup. */
export function go(to: string, how: "pushState" | "replaceState" = "pushState"): void {
  if (how === "pushState") {
    const open = [...document.querySelectorAll("details")].map((details) => details.open);
    noteVisit({ place: { top: scrollY, open } });
    history.pushState({ followed: true } satisfies Visit, "", to);
  } else noteVisit({}, to);
  arrive();
  scrollTo(0, 0);
}

/** Puts the reader back where they were. The browser cannot, on a screen that is drawn late. */
export function usePlace(): void {
  useLayoutEffect(() => {
    const { place } = visit();
    if (!place) return;
    for (const [index, details] of document.querySelectorAll("details").entries())
      details.open = place.open[index] ?? false;
    scrollTo(0, place.top);
  }, []);
}

export function tablePath(code: string): string {
  return `/t/${encodeURIComponent(code)}`;
}

export function gamePath(game: string): string {
  return `/g/${encodeURIComponent(game)}`;
}

/** The secrets after a link's `#`, which are then wiped from the address bar. */
export function takeSecrets(): URLSearchParams {
  const secrets = new URLSearchParams(location.hash.slice(1));
  if (location.hash) noteVisit({}, location.pathname);
  return secrets;
}
