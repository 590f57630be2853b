import { useEffect, useRef } from "preact/hooks";
import { useNow } from "../../hooks/ticking";
import { useTable } from "../context";

/** The least time, in milliseconds, that a showdown stays in sight unless it is tapped away. */
const SHORTEST_LOOK = 5_000;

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
