import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../words";

/** Letters go by their place where the layout has no Latin ones, and digits always do. */
function nameOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  if (["+", "=", "-"].includes(key) && !code.startsWith("Digit")) return key.replace("=", "+");
  return /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1] ?? key;
}

/** Hears the keys that are pressed at the table, and not in a sheet. `act` says if it used one. */
export function useKeys(act: (key: string) => boolean): void {
  const latest = useRef(act);
  latest.current = act;
  useEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector("dialog[open]")) return;
      const key = nameOf(event);
      if (event.repeat && !"+-".includes(key)) return;
      if (latest.current(key)) event.preventDefault();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);
}

/** Presses the control that names this key as its shortcut. */
export function pressShortcut(key: string): boolean {
  const control = [...document.querySelectorAll<HTMLElement>(".stage [aria-keyshortcuts]")].find(
    (each) => each.getAttribute("aria-keyshortcuts") === key,
  );
  if (control instanceof HTMLInputElement) control.focus();
  control?.click();
  return control !== undefined;
}

export function KeyLegend({ keys }: { keys: [string, string][] }): JSX.Element {
  return (
    <section class="keys" aria-label={t("keys")}>
      <dl>
        {keys.map(([key, words]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{words}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
