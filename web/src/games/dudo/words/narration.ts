import { sorted } from "../../../components/pieces/die";
import { diceHidden } from "../../../preferences";
import { t } from "../../../words";
import { nameOf } from "../../../words/players";
import type { DudoTable } from "../shapes";
import { facesWords, moveWords } from "./moves";
import { roundNotices, whoseTurn } from "./round";
import { outcomeWords, verdictWords } from "./showdown";

export function narration(table: DudoTable): string[] {
  const { view, rules } = table;
  if (!view) return [];
  const move = view.moves.at(-1);
  const rolled = !move || (move.player === view.player && (move.show || move.type === "reroll"));
  const tames = rules.ones_tamed && move === view.moves.find((each) => each.face === 1);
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
    ...(move?.type !== "bid" || move.show || tames ? roundNotices(table) : []),
    ...(dice && rolled && !diceHidden.value
      ? [`${t("your-dice")}: ${facesWords(rules.pieces, sorted(dice))}.`]
      : []),
    whoseTurn(table),
  ];
}
