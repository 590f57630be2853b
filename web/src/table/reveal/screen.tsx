import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Pieces } from "../../components/pieces/set";
import type { Table } from "../../games/kind";
import { HistorySheet } from "../../menu/history";
import { t } from "../../words";
import { useTable } from "../context";
import { isMyTurn, isRunning } from "../members";
import { ReactionButtons } from "../notices/reactions";
import { useKeys } from "../play/keys";
import { movesMade } from "../play/moves";
import { UnlessMistaken } from "../play/second-look";
import type { Reveal } from "./queue";
import { useRevealTimer } from "./timer";

/** A tap as soon as this was meant for the controls that somebody's call has just replaced. */
const SETTLING = 500;

function whatIsNext(reveal: Reveal, table: Table): string {
  if (table.game !== reveal.table.game) return "go-on.new-game";
  return isMyTurn(table) ? "go-on.your-turn" : isRunning(table) ? "go-on" : "go-on.result";
}

/** A showdown on a player's phone. It stays until they go on, or the game does. */
export function RevealScreen({ reveal }: { reveal: Reveal }): JSX.Element {
  const { session, table } = useTable();
  const [shownAt] = useState(Date.now);
  const [catchingUp, setCatchingUp] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const movedOn = table.game !== reveal.table.game || movesMade(table).length > 0;
  // On the reader's turn it stays, or a tap meant for "go on" would land on a move's button.
  const due = isMyTurn(table) ? table.settings.turn_clock > 0 : movedOn;
  const more = session.reveals.queue.value.length > 1;
  useRevealTimer(!catchingUp && (due || more));
  useEffect(() => button.current?.focus({ preventScroll: true }), []);

  const told = session.reveals.told.value;
  const settled = (): boolean => Date.now() >= shownAt + SETTLING;
  const skip = (): void => {
    if (settled()) session.reveals.tell();
  };
  useKeys((key) => {
    if (key === "Escape") skip();
    return false;
  });
  const goOn = (): void => {
    if (!settled()) return;
    session.reveals.dismiss({ unasked: false });
    if (!session.reveals.queue.value.length) session.look();
  };
  const { kind, rules } = reveal.table;
  const coach = kind.ShowdownCoach && (
    <kind.ShowdownCoach table={reveal.table} showdown={reveal.showdown} />
  );
  return (
    <main class={told ? "stage reveal" : "stage reveal untold"}>
      <Pieces.Provider value={kind.pieces(rules)}>
        <kind.Showdown table={reveal.table} showdown={reveal.showdown} />
      </Pieces.Provider>
      {/* It takes taps alone. A keyboard or a screen reader goes on by the button, with no wait. */}
      {!told && <div class="skipper" aria-hidden="true" onClick={skip} />}
      <div class="dock idle">
        {more ? coach : <UnlessMistaken>{coach}</UnlessMistaken>}
        {reveal.missed > 0 && (
          <button type="button" class="quiet" onClick={() => setCatchingUp(true)}>
            {t("missed", { count: reveal.missed })}
          </button>
        )}
        {table.you !== null && <ReactionButtons />}
        <button type="button" class="primary go-on" ref={button} onClick={goOn}>
          {t(told && !more ? whatIsNext(reveal, table) : "go-on.unknown")}
        </button>
      </div>
      {catchingUp && <HistorySheet onClose={() => setCatchingUp(false)} />}
    </main>
  );
}
