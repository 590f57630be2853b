import type { JSX } from "preact";

const EYE = "M2 12q10-13 20 0-10 13-20 0zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0";
const SPEAKER = "M3 9h4l5-4v14l-5-4H3z";
const OUTLINES = {
  menu: "M4 6h16M4 12h16M4 18h16",
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  more: "M5 12h1M11.5 12h1M18 12h1",
  eye: EYE,
  "eye-shut": `${EYE}M4 21 20 3`,
  again: "M20 12a8 8 0 1 1-3-6M18 2v5h-5",
  moon: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10z",
  bot: "M5 9h14v10H5zM12 9V4M9.5 14h0M14.5 14h0",
  sound: `${SPEAKER}M16 9q2 3 0 6M19 6q4 6 0 12`,
  silence: `${SPEAKER}M16 9l6 6M22 9l-6 6`,
  glass: "M4 4h16l-8 9zM12 13v7M8 20h8",
  ladder: "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
};

interface Props {
  icon: keyof typeof OUTLINES;
  label: string;
  /** Unlike `disabled`, it keeps the focus, and `onClick` still runs. */
  "aria-disabled"?: boolean;
  "aria-pressed"?: boolean;
  "aria-keyshortcuts"?: string;
  onClick: () => void;
}

export function Icon({ icon }: Pick<Props, "icon">): JSX.Element {
  return (
    <svg class="outline" viewBox="0 0 24 24" aria-hidden="true">
      <path d={OUTLINES[icon]} />
    </svg>
  );
}

export function IconButton({ icon, label, ...rest }: Props): JSX.Element {
  return (
    <button type="button" class="icon" aria-label={label} title={label} {...rest}>
      <Icon icon={icon} />
    </button>
  );
}
