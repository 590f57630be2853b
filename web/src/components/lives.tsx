import "./lives.css";
import type { JSX } from "preact";
import { t } from "../words";

/** More lives than this are one heart with their number on it. */
const IN_A_ROW = 4;
const HEART = "M12 22C5 16 1 12.5 1 7.5a5.7 5.7 0 0 1 11-2 5.7 5.7 0 0 1 11 2c0 5-4 8.5-11 14.5z";

export interface LivesProps {
  left: number;
  /** How many there were at the start. A player may have won more since. */
  of: number;
}

/** One life. A picture only: whatever holds it gives the words. */
export function Heart({ lost }: { lost?: boolean }): JSX.Element {
  return (
    <svg class={lost ? "heart lost" : "heart"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={HEART} />
    </svg>
  );
}

/** A player's lives as hearts, the lost ones empty. Its size is its font's. */
export function Lives({ left, of }: LivesProps): JSX.Element {
  const places = Math.max(left, of);
  const many = places > IN_A_ROW;
  return (
    <span class={many ? "lives many" : "lives"} role="img" aria-label={livesWords(left)}>
      {Array.from({ length: many ? 1 : places }, (_, index) => (
        <Heart key={index} lost={index >= left} />
      ))}
      <b>{left}</b>
    </span>
  );
}

export function livesWords(count: number): string {
  return t("lives-count", { count });
}
