import { effect } from "@preact/signals";
import { path } from "./navigation";

const SETTLED_IN = 10 * 60_000;

const manifest = Object.assign(document.createElement("link"), {
  rel: "manifest",
  href: "/app.webmanifest",
});

function offer(): void {
  if (manifest.isConnected) return;
  document.head.append(manifest);
  // Browsers offer service workers under HTTPS alone.
  navigator.serviceWorker?.register("/worker.js").catch(() => undefined);
}

/**
 * Lets the page be installed, and opened with no network. That fetches its icons and all its parts,
 * which a guest on the way to a table has no time for.
 */
export function keepForOffline(): void {
  setTimeout(offer, SETTLED_IN);
  effect(() => {
    if (!path.value.startsWith("/t/")) offer();
  });
}
