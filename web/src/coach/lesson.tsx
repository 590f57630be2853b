import type { JSX } from "preact";
import { countsFor } from "../components/die";
import type { TableMessage, ViewJson } from "../generated/protocol";
import { path } from "../navigation";
import { useTable } from "../table/session";
import { t } from "../words";
import { bidWords, nameOf } from "../words/game";

export const LESSON = "lesson";

function lessonWords(table: TableMessage, view: ViewJson): string {
  const { bid, dice, player } = view;
  const name = nameOf(table, 1 - (player ?? 0));
  if (view.last) return t("lesson.showdown");
  if (!bid) return t("lesson.open", { name });
  if (bid.player === player) return t("lesson.wait", { name });
  const held = (dice ?? []).filter((die) => countsFor(die, bid.face, view.wild)).length;
  const said = { name, held, bid: bidWords(table.rules.pieces, bid.quantity, bid.face) };
  const needed = bid.quantity - held;
  return needed > 0 ? t("lesson.answer", { ...said, needed }) : t("lesson.certain", said);
}

/** A word at each step of a newcomer's first round. The game itself is a real one. */
export function Lesson({ atShowdown = false }: { atShowdown?: boolean }): JSX.Element | null {
  const { table } = useTable();
  const { view } = table;
  const firstRound = (view?.last?.round ?? 0) === Number(atShowdown);
  if (!view || !firstRound || table.game > 1 || !path.value.endsWith(`/${LESSON}`)) return null;
  return (
    <p class="speech lesson" aria-live="polite">
      {lessonWords(table, view)}
    </p>
  );
}
