import { noteVisit, visit } from "./navigation";

const BETWEEN_RELOADS = 60_000;

const own = document.querySelector<HTMLMetaElement>("meta[name=page-version]")?.content;

/** Reload if the server has another page. */
export function reloadIfOutdated(served: string): void {
  if (served !== own) reloadOnce();
}

/** Nodes that disagree, or a file that is gone for good, must not set off a loop. */
export function reloadOnce(): void {
  const justReloaded = Date.now() < (visit().upgradedAt ?? 0) + BETWEEN_RELOADS;
  if (justReloaded) return;
  noteVisit({ upgradedAt: Date.now() });
  location.reload();
}
