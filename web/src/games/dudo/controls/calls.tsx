import type { JSX } from "preact";
import type { ViewJson } from "../../../generated/games/dudo";
import { under } from "../../../rules/options";
import { t } from "../../../words";
import { useAdvice } from "../coach/hints";
import { useDudoTable } from "../shapes";
import { refusalNote, useRefusals } from "./refusals";

/** The moves other than a bid. Only those that these rules have get a button. */
export function Calls({ view }: { view: ViewJson }): JSX.Element {
  const { session, table } = useDudoTable();
  const { rules } = table;
  const refusal = useRefusals();
  const advised = useAdvice()?.move?.type;
  const call = (type: "doubt" | "calza" | "pass", label: string, usual = ""): JSX.Element => {
    const note = refusalNote(table, type) ?? usual;
    return (
      <button
        type="button"
        class={type === advised ? `${type} advised` : type}
        aria-keyshortcuts={type.charAt(0).toUpperCase()}
        {...session.unless(refusal(type), () => session.move({ type }))}
      >
        {label}
        {note && <small>{note}</small>}
      </button>
    );
  };
  const calzaNote = t(under(rules, `calza-note.${table.aids?.calza_prize ?? "nothing"}`));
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
