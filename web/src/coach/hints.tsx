import type { JSX } from "preact";
import { diceCovered } from "../game/cover";
import type { Draft } from "../game/draft";
import type { Advice, TableMessage } from "../generated/protocol";
import { isMyTurn } from "../table/members";
import { type Session, useTable } from "../table/session";
import { capitalised, t } from "../words";
import { moveWords } from "../words/game";
import { percent } from "../words/numbers";

/** A chance says something of the dice behind it, so it is hidden with them. */
function hintsAt(table: TableMessage): NonNullable<TableMessage["aids"]>["hints"] {
  return diceCovered.value ? null : (table.aids?.hints ?? null);
}

export function StandingChance(): JSX.Element | null {
  const { table } = useTable();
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
  const { table } = useTable();
  const least = table.view?.legal.raises[draft.face] ?? 1;
  const chance = hintsAt(table)?.raises[draft.face]?.[draft.quantity - least];
  // Showing rolls the rest of the cup again, and then this chance no longer holds.
  if (chance === undefined || draft.showing.length) return null;
  return <span class="chance">{percent(chance)}</span>;
}

export function SuggestButton(): JSX.Element | null {
  const { session, table } = useTable();
  const { view, game } = table;
  if (!view || !table.hints || !isMyTurn(table)) return null;
  return (
    <button
      type="button"
      class="suggest"
      onClick={() => session.send({ type: "suggest", game, step: view.step })}
    >
      {t("suggest")}
    </button>
  );
}

/** What the strongest bot would do, for as long as the position stands. */
export function adviceAt(session: Session, table: TableMessage): Advice | null {
  const told = session.suggestion.value;
  return told?.game === table.game && told.step === table.view?.step ? told.advice : null;
}

/** The same, but only while the dice that it comes from are in sight. */
export function useAdvice(): Advice | null {
  const { session, table } = useTable();
  return diceCovered.value ? null : adviceAt(session, table);
}

export function Suggested(): JSX.Element {
  const { table } = useTable();
  const advice = useAdvice();
  if (!advice) return <p class="speech">{t("suggest.covered")}</p>;
  const { move, reason, chance } = advice;
  const words = move?.type === "reroll" ? t("reroll") : move && moveWords(table.rules, move);
  return (
    <p class="speech">
      {words && <b>{capitalised(words).replace(/[^!]$/, "$&.")} </b>}
      {t(`advice-${reason}`, { chance: percent(chance ?? 0) })}
    </p>
  );
}
