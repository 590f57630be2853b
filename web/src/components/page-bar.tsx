import type { ComponentChildren, JSX } from "preact";
import { go, visit } from "../browser/navigation";
import { t } from "../words";
import { IconButton } from "./icon";

/** To the screen before. A tab that a table opened closes, and so uncovers the table. */
function back(): void {
  if (visit().followed) history.back();
  else {
    if (document.referrer.startsWith(`${location.origin}/t/`)) window.close();
    if (!window.closed) go("/");
  }
}

/** The top of a screen that belongs to no table. */
export function PageBar({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <header class="top-bar">
      <IconButton icon="back" label={t("back")} onClick={back} />
      <h1>{children}</h1>
    </header>
  );
}
