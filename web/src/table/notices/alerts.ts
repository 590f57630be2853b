import { useEffect } from "preact/hooks";
import { type Cue, play, vibrate } from "../../sound/player";
import { t } from "../../words";
import type { Session } from "../session";

/** Milliseconds from the first rattle of a deal until the cups come down. */
const SHAKING = 700;

/**
 * A sound of the table's, which the reader also feels if it is `aboutReader`. A big screen that
 * can be heard makes them all, and the phones keep quiet. Gives a way to cut the sound short.
 */
export function announce(
  session: Session,
  cue: Cue,
  { step = 0, aboutReader = false } = {},
): () => void {
  const elsewhere = session.table.peek()?.sound_carried && !session.choice.watchOnly;
  if (elsewhere || document.hidden) return () => {};
  if (aboutReader) vibrate(cue);
  return play(cue, step);
}

/** The rattle of a deal and a knock for each move. `opening` is a round's own fanfare. */
export function useRoundSounds(
  session: Session,
  { round, moves, opening }: { round: string | null; moves: number; opening?: Cue },
): void {
  useEffect(() => {
    if (round === null || moves) return;
    announce(session, "deal");
    const timer = setTimeout(() => {
      announce(session, "land");
      if (opening) announce(session, opening);
    }, SHAKING);
    return () => clearTimeout(timer);
  }, [round]);
  useEffect(() => {
    if (moves) announce(session, "bid");
  }, [moves]);
}

/** A sound, a vibration and the tab's title when the turn comes. `turn` differs for each one. */
export function useTurnAlert(turn: string | null): void {
  const title = turn ? `● ${t("your-turn.raise")} · Dudo` : "Dudo";
  useEffect(() => {
    document.title = title;
    return () => {
      document.title = "Dudo";
    };
  }, [title]);
  useEffect(() => {
    if (!turn) return;
    vibrate("turn");
    play("turn");
  }, [turn]);
}
