import type { JSX } from "preact";
import { t } from "../words";

/** What the review makes of a move. Any mark but those that are `fair` play is a fault. */
export function Marks({ marks, fair }: { marks: string[]; fair: string[] }): JSX.Element {
  const look = (mark: string): string =>
    fair.includes(mark) ? "tag" : mark === "slip" ? "tag slip" : "tag mistake";
  return (
    <>
      {marks.map((mark) => (
        <b key={mark} class={look(mark)}>
          {t(`mark-${mark}`)}
        </b>
      ))}
    </>
  );
}
