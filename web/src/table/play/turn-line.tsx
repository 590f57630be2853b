import type { JSX } from "preact";
import { useNow } from "../../hooks/ticking";
import { t } from "../../words";
import { useTable } from "../context";
import { isHost, isMyTurn } from "../members";
import { useMoveOnItsWay } from "./moves";

const HURRY = 5;

/** Whose turn it is, their clock, and what the others can do when it takes too long. */
export function TurnLine({ words }: { words: string }): JSX.Element {
  const { session, table } = useTable();
  const now = useNow();
  const sent = useMoveOnItsWay();
  const clock = session.secondsTo("clock_runs_out", now);
  const left = clock === null ? null : Math.ceil(Math.min(clock, table.settings.turn_clock));
  const outwaited = table.you !== null && session.secondsTo("patience_ends", now) === 0;
  const nudge = (): void =>
    session.send({ type: "nudge", game: table.game, step: table.view?.step ?? 0 });
  return (
    <div class="turn-line">
      <p class={(isMyTurn(table) && !sent) || table.paused ? "turn urgent" : "turn"}>
        <span>
          {sent ? t("on-its-way", { move: table.kind.moveWords(table.rules, sent) }) : words}
        </span>
        {left !== null && (
          <b class={left > HURRY ? "clock" : "clock hurry"} role="timer">
            {t("seconds", { count: left })}
          </b>
        )}
      </p>
      <SuggestButton />
      {table.paused && (outwaited || isHost(table)) && (
        <button type="button" onClick={() => session.send({ type: "pause", paused: false })}>
          {t("resume")}
        </button>
      )}
      {!table.paused && outwaited && !isMyTurn(table) && (
        <button type="button" onClick={nudge}>
          {t("nudge")}
        </button>
      )}
    </div>
  );
}

function SuggestButton(): JSX.Element | null {
  const { session, table } = useTable();
  const { view, game } = table;
  if (!view || !table.hints || !isMyTurn(table)) return null;
  return (
    <button
      type="button"
      class="suggest"
      aria-keyshortcuts="H"
      onClick={() => session.send({ type: "suggest", game, step: view.step })}
    >
      {t("suggest")}
    </button>
  );
}
