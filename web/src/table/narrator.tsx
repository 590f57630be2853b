import type { JSX } from "preact";
import { sorted } from "../components/die";
import type { TableMessage } from "../generated/protocol";
import { diceHidden } from "../preferences";
import { t } from "../words";
import { facesWords, moveWords, nameOf, outcomeWords, verdictWords } from "../words/game";
import { roundNotices, turnWords } from "../words/round";
import { useTable } from "./session";

function news(table: TableMessage): string[] {
  const { view, rules } = table;
  if (!view) return [];
  const move = view.moves.at(-1);
  const rolled = !move || (move.player === view.player && (move.show || move.type === "reroll"));
  const { last, dice } = view;
  return [
    ...(move ? [`${nameOf(table, move.player)}: ${moveWords(rules, move)}.`] : []),
    ...(last && !move
      ? [
          `${nameOf(table, last.caller)}: ${t(last.call)}`,
          verdictWords(rules.pieces, last),
          ...outcomeWords(table, last),
        ]
      : []),
    ...(move?.type !== "bid" || move.show ? roundNotices(table) : []),
    ...(dice && rolled && !diceHidden.value
      ? [`${t("your-dice")}: ${facesWords(rules.pieces, sorted(dice))}.`]
      : []),
    turnWords(table),
  ];
}

/** Tells a screen reader what has just happened. */
export function Narrator(): JSX.Element {
  return (
    <p class="unseen narrator" aria-live="polite" aria-atomic="true">
      {news(useTable().table).join(" ")}
    </p>
  );
}
