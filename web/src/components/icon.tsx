import type { JSX } from "preact";

const EYE = "M2 12q10-13 20 0-10 13-20 0zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0";
const OUTLINES = {
  menu: "M4 6h16M4 12h16M4 18h16",
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  more: "M5 12h1M11.5 12h1M18 12h1",
  eye: EYE,
  "eye-shut": `${EYE}M4 21 20 3`,
  again: "M20 12a8 8 0 1 1-3-6M18 2v5h-5",
};

interface Props {
  icon: keyof typeof OUTLINES;
  label: string;
  disabled?: boolean;
  pressed?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, disabled, pressed, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      disabled={disabled}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={OUTLINES[icon]} />
      </svg>
    </button>
  );
}
