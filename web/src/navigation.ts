import { signal } from "@preact/signals";

export const path = signal(location.pathname);

addEventListener("popstate", () => {
  path.value = location.pathname;
});

/** Screens change without a request, so that an open page needs no network to reach the cup. */
export function go(to: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", to);
  path.value = location.pathname;
  scrollTo(0, 0);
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
  if (location.hash) history.replaceState(null, "", location.pathname);
  return secrets;
}
