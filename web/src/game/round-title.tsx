import type { JSX } from "preact";
import type { ViewJson } from "../generated/protocol";
import { totalDice } from "../table/members";
import { useTable } from "../table/session";
import { t } from "../words";
import { countWords } from "../words/game";

/** The round and its dice. While a showdown is on screen, they are that round's. */
export function RoundTitle({ view }: { view: ViewJson }): JSX.Element {
  const { session, table } = useTable();
  const showdown = session.reveals.queue.value[0]?.showdown;
  if (!showdown && view.phase === "over") return <>{t("result")}</>;
  const round = showdown?.round ?? view.round + Number(view.phase === "choice");
  const total = showdown?.dice.flat().length ?? totalDice(view);
  return (
    <>
      <span class="muted">{t("round", { round })}</span>{" "}
      <b class="total">{countWords(table.rules.pieces, total)}</b>
    </>
  );
}
