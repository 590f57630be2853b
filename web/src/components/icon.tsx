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
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
};

interface Props {
  icon: keyof typeof OUTLINES;
  label: string;
  /** Unlike `disabled`, it keeps the focus, and `onClick` still runs. */
  "aria-disabled"?: boolean;
  "aria-pressed"?: boolean;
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
