import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ShowdownCoach } from "../coach/coach";
import { Pieces } from "../components/die";
import { useFit } from "../components/fit";
import { useNow } from "../components/ticking";
import type { TableMessage } from "../generated/protocol";
import { HistorySheet } from "../menu/history";
import { isMyTurn, isRunning } from "../table/members";
import { ReactionButtons } from "../table/reactions";
import { COUNTING, type Reveal } from "../table/reveals";
import { useTable } from "../table/session";
import { t } from "../words";
import { turnWords } from "../words/round";
import { Showdown } from "./showdown";

/** The least time, in milliseconds, that a showdown stays in sight unless it is tapped away. */
const SHORTEST_LOOK = 5_000;
/** A tap as soon as this was meant for the controls that somebody's call has just replaced. */
const SETTLING = 500;

/** Puts the showdown away once the table's pause is over, it has been seen, and `due` holds. */
export function useRevealTimer(due: boolean): void {
  const { session } = useTable();
  const now = useNow();
  const inSightSince = useRef(now);
  if (document.hidden) inSightSince.current = now;
  const pauseOver = !session.secondsTo("pause_ends", now) || session.reveals.queue.value.length > 1;
  const over = due && pauseOver && now >= inSightSince.current + SHORTEST_LOOK;
  useEffect(() => {
    if (over) session.reveals.dismiss({ unasked: true });
  }, [over, session]);
}

export function Lifted({ reveal, least }: { reveal: Reveal; least: number }): JSX.Element {
  const box = useFit(least);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to scroll it
    <section ref={box} class="felt lifting" aria-label={t("showdown")} tabIndex={0}>
      {typeof reveal.table.view?.winner === "number" && (
        <p class="turn urgent counted">{turnWords(reveal.table)}</p>
      )}
      <Pieces.Provider value={reveal.table.rules.pieces}>
        <Showdown table={reveal.table} showdown={reveal.showdown} />
      </Pieces.Provider>
    </section>
  );
}

function whatIsNext(reveal: Reveal, table: TableMessage): string {
  if (table.game !== reveal.table.game) return "go-on.new-game";
  return isMyTurn(table) ? "go-on.your-turn" : isRunning(table) ? "go-on" : "go-on.result";
}

/** A showdown on a player's phone. It stays until they go on, or the game does. */
export function RevealScreen({ reveal }: { reveal: Reveal }): JSX.Element {
  const { session, table } = useTable();
  const [shownAt] = useState(Date.now);
  const [catchingUp, setCatchingUp] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const movedOn = table.game !== reveal.table.game || Boolean(table.view?.moves.length);
  // On the reader's turn it stays, or a tap meant for "go on" would land on the bid button.
  const due = isMyTurn(table) ? table.settings.turn_clock > 0 : movedOn;
  useRevealTimer(!catchingUp && (due || session.reveals.queue.value.length > 1));
  useEffect(() => button.current?.focus({ preventScroll: true }), []);

  const goOn = (): void => {
    if (Date.now() < shownAt + SETTLING) return;
    session.reveals.dismiss({ unasked: false });
    if (!session.reveals.queue.value.length) session.look();
  };
  const counted = Date.now() > shownAt + COUNTING;
  return (
    <main class="play reveal">
      <Lifted reveal={reveal} least={0.8} />
      <div class="dock idle">
        <ShowdownCoach reveal={reveal} />
        {reveal.missed > 0 && (
          <button type="button" class="quiet" onClick={() => setCatchingUp(true)}>
            {t("missed", { count: reveal.missed })}
          </button>
        )}
        {table.you !== null && <ReactionButtons />}
        <button type="button" class="primary go-on" ref={button} onClick={goOn}>
          {t(counted ? whatIsNext(reveal, table) : "go-on.unknown")}
        </button>
      </div>
      {catchingUp && <HistorySheet onClose={() => setCatchingUp(false)} />}
    </main>
  );
}
