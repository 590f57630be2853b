import type { JSX } from "preact";
import { useNow } from "../hooks/ticking";
import { t } from "../words";

/** What a cup shows everyone, so that nobody can roll on the quiet. */
export interface Rolls {
  /** Never reset, so that nobody can count back up. */
  rolls: number;
  rolledAt: number;
}

export function oneMore({ rolls }: Rolls): Rolls {
  return { rolls: rolls + 1, rolledAt: Date.now() };
}

export function RollCount({ rolls, rolledAt }: Rolls): JSX.Element {
  const seconds = Math.max(0, Math.floor((useNow(1000) - rolledAt) / 1000));
  const minutes = Math.floor(seconds / 60);
  return (
    <p class="roll-count">
      <b role="status">{rolls > 0 && t("roll-count", { count: rolls })}</b>
      {rolls > 0 && minutes < 60 && (
        <small>{minutes ? t("ago.minutes", { minutes }) : t("ago.seconds", { seconds })}</small>
      )}
    </p>
  );
}
