import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Pieces } from "./die";

/** What hides a player's dice: a leather cup, or a folded banknote. */
export function Cup(): JSX.Element {
  if (useContext(Pieces) === "banknotes") {
    return (
      <svg class="cup" viewBox="0 0 100 100" aria-hidden="true">
        <rect x="8" y="20" width="86" height="68" rx="4" fill="#0005" />
        <rect x="5" y="16" width="90" height="68" rx="4" fill="#cfdcb8" />
        <rect x="11" y="22" width="78" height="56" fill="none" stroke="#5d7a52" stroke-width="2" />
        <path d="M15 30h10m50 0h10M15 70h10m50 0h10" stroke="#5d7a52" stroke-width="6" />
        <ellipse cx="50" cy="52" rx="24" ry="23" fill="#31492d" />
      </svg>
    );
  }
  return (
    <svg class="cup" viewBox="0 0 100 100" aria-hidden="true">
      <ellipse cx="52" cy="90" rx="44" ry="9" fill="#0005" />
      <path d="M23 13 13 82q37 20 74 0L77 13z" fill="#7b4420" />
      <path d="M23 13 13 82q6 3 13 5l6-74z" fill="#fff2" />
      <path d="m66 13 6 75q8-2 15-6L77 13z" fill="#0003" />
      <path d="m14 74-3 11q39 19 78 0l-3-11q-36 16-72 0z" fill="#4a2610" />
      <ellipse cx="50" cy="13" rx="27" ry="7" fill="#96582c" stroke="#4a2610" stroke-width="2" />
      <path
        d="M15 81q35 16 70 0M24 22q26 10 52 0"
        fill="none"
        stroke="#e2b878"
        stroke-width="1.4"
        stroke-dasharray="3 3"
      />
    </svg>
  );
}
