import type { JSX } from "preact";
import type { ShowdownJson, ViewJson } from "../../../generated/games/dudo";
import { t } from "../../../words";
import { totalDice } from "../counting";
import { useDudoTable } from "../shapes";
import { countWords } from "../words/moves";

/** The round and its dice. While a showdown is on screen, they are that round's. */
export function RoundTitle({
  view,
  showdown,
}: {
  view: ViewJson;
  showdown?: ShowdownJson;
}): JSX.Element {
  const { table } = useDudoTable();
  const round = showdown?.round ?? view.round + Number(view.phase === "choice");
  const total = showdown?.dice.flat().length ?? totalDice(view);
  return (
    <>
      <span class="muted">{t("round", { round })}</span>{" "}
      <b class="total">{countWords(table.rules.pieces, total)}</b>
    </>
  );
}
