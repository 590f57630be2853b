import { effect } from "@preact/signals";
import { path } from "./navigation";

const SETTLED_IN = 15 * 60_000;

function register(): void {
  // Browsers offer service workers under HTTPS alone.
  navigator.serviceWorker?.register("/worker.js").catch(() => undefined);
}

/** The worker fetches all of the page, which a guest on the way to a table has no time for. */
export function keepForOffline(): void {
  setTimeout(register, SETTLED_IN);
  effect(() => {
    if (!path.value.startsWith("/t/")) register();
  });
}
