import { openSheets } from "../components/sheet";

/** When the focused control leaves the page, the focus goes to the heading of what is left. */
export function keepFocus(): void {
  let focused: Element | null = null;
  addEventListener("focusin", (event) => {
    focused = event.target as Element;
  });
  new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const heading =
      (openSheets.peek().at(-1) ?? document.querySelector(".winner"))?.querySelector("h2") ??
      document.querySelector("h1");
    if (!heading) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
