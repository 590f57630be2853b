import type { JSX } from "preact";
import type { ViewJson } from "../generated/protocol";
import { useTable } from "../table/session";
import { t } from "../words";

/** The moves other than a bid. Only those that these rules have get a button. */
export function Calls({ view }: { view: ViewJson }): JSX.Element {
  const { session, table } = useTable();
  const { rules } = table;
  const call = (type: "doubt" | "calza" | "pass", label: string, note = ""): JSX.Element => (
    <button
      type="button"
      class={type}
      disabled={table.paused || !view.legal.can.includes(type)}
      onClick={() => session.move({ type })}
    >
      {label}
      {note && <small>{note}</small>}
    </button>
  );
  const calzaNote = t(`calza-note.${table.aids?.calza_prize ?? "nothing"}`);
  return (
    <div class="calls">
      {call("doubt", t("doubt"), view.paso === null ? "" : t("doubt-paso"))}
      {rules.calza !== "off" && call("calza", t("calza"), calzaNote)}
      {rules.passing !== "off" &&
        (rules.passing === "paso"
          ? call("pass", t("paso"), t("paso-note"))
          : call("pass", t("pass")))}
    </div>
  );
}
