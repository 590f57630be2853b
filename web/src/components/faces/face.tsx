import "./face.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { MemberView } from "../../generated/protocol";
import { ANIMALS } from "./animals";
import { COLOURS } from "./colours";
import { INK, type Mark } from "./marks";
import { PEOPLE } from "./people";

export type Looks = Pick<MemberView, "face" | "colour">;

const PORTRAITS: Record<Looks["face"], Mark[]> = { ...PEOPLE, ...ANIMALS };

/** A member's portrait on a disc of their colour, 1em across. */
export function Face({ of: { face, colour } }: { of: Looks }): JSX.Element {
  return useMemo(() => {
    const marks = PORTRAITS[face];
    // One line round the whole figure parts it from a disc of its own colour.
    const figure = marks.flatMap(([, path, width]) => (width ? [] : path)).join("");
    return (
      <svg class="face" viewBox="-32 0 64 64" aria-hidden="true">
        <circle cy={32} r={33} fill={COLOURS[colour]} />
        <path d={figure} fill="none" stroke={INK} stroke-width={3.6} />
        {marks.map(([paint, path, width]) => (
          <path
            key={path}
            d={path}
            fill={width ? "none" : paint}
            stroke={paint}
            stroke-width={width}
          />
        ))}
      </svg>
    );
  }, [face, colour]);
}
