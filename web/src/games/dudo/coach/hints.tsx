import type { JSX } from "preact";
import type { Advice, Hints } from "../../../generated/games/dudo";
import { diceCovered } from "../../../table/play/cover";
import { Suggestion } from "../../../table/play/suggestion";
import { t } from "../../../words";
import { percent } from "../../../words/numbers";
import type { Draft } from "../controls/draft";
import { type DudoTable, useDudoTable } from "../shapes";
import { moveWords } from "../words/moves";

/** A chance says something of the dice behind it, so it is hidden with them. */
function hintsAt(table: DudoTable): Hints | null {
  return diceCovered.value ? null : (table.aids?.hints ?? null);
}

export function StandingChance(): JSX.Element | null {
  const { table } = useDudoTable();
  const odds = hintsAt(table)?.standing;
  if (!odds) return null;
  const exactly = table.view?.legal.can.includes("calza");
  return (
    <p class="chance">
      {t("hint-true", { chance: percent(odds.at_least) })}
      {exactly && ` · ${t("hint-exactly", { chance: percent(odds.exactly) })}`}
    </p>
  );
}

export function DraftChance({ draft }: { draft: Draft }): JSX.Element | null {
  const { table } = useDudoTable();
  const least = table.view?.legal.raises[draft.face] ?? 1;
  const chance = hintsAt(table)?.raises[draft.face]?.[draft.quantity - least];
  // Showing rolls the rest of the cup again, and then this chance no longer holds.
  if (chance === undefined || draft.showing.length) return null;
  return <span class="chance">{percent(chance)}</span>;
}

/** The best move, but only while the dice that it comes from are in sight. */
export function useAdvice(): Advice | null {
  const { advice } = useDudoTable();
  return diceCovered.value ? null : advice;
}

export function Suggested(): JSX.Element {
  const { table } = useDudoTable();
  const advice = useAdvice();
  if (!advice) return <p class="speech">{t("suggest.covered")}</p>;
  const { move, reason, chance, contrast } = advice;
  const words = move?.type === "reroll" ? t("reroll") : move && moveWords(table.rules, move);
  return (
    <Suggestion move={words} reason={`advice-${reason}`} chance={chance} contrast={contrast} />
  );
}
