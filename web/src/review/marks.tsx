import type { JSX } from "preact";
import { t } from "../words";

/** What the review makes of a move. Any mark but those that are `fair` play is a mistake. */
export function Marks({ marks, fair }: { marks: string[]; fair: string[] }): JSX.Element {
  return (
    <>
      {marks.map((mark) => (
        <b key={mark} class={fair.includes(mark) ? "tag" : "tag mistake"}>
          {t(`mark-${mark}`)}
        </b>
      ))}
    </>
  );
}
