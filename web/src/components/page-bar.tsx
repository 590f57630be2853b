import type { ComponentChildren, JSX } from "preact";
import { go } from "../navigation";
import { t } from "../words";
import { IconButton } from "./icon";

/** A tab that a table opened closes, and so uncovers the table. */
function back(): void {
  if (document.referrer.startsWith(`${location.origin}/t/`) && history.length === 1) window.close();
  else go("/");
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
