import type { ComponentChildren, JSX } from "preact";
import { t } from "../../words";
import { Ring, type RingProps } from "../ring/ring";
import { isRoomy, useShape } from "../shape";

/** In ems. On a roomy screen the middle of the table holds the notices and the turn line too. */
const MIDDLE = { width: 10, height: 6.2 };
const ROOMY_MIDDLE = { width: 17, height: 9.5 };

interface Props extends Omit<RingProps, "middle" | "withReader" | "focus" | "lifted"> {
  /** What is special about the round. */
  notices: ComponentChildren;
  turnLine: ComponentChildren;
  /** The round's moves, and the coach. */
  aside: ComponentChildren;
  /** The reader's own cup, if they play by hand. */
  own: ComponentChildren;
  dock: ComponentChildren;
}

/** A round in play. A game gives the parts, and each shape of screen has its own place for them. */
export function Stage(props: Props): JSX.Element {
  const { notices, turnLine, aside, own, dock, children, ...ring } = props;
  const shape = useShape();
  const roomy = isRoomy(shape);
  const beside = (
    <div class="aside-table">
      {aside}
      {shape === "sideways" && <div class="talk">{notices}</div>}
    </div>
  );
  const spoken = (
    <div class="talk">
      {shape !== "sideways" && notices}
      {turnLine}
    </div>
  );
  const onTheFelt = shape === "upright";
  return (
    <main class="stage">
      <section class="table-top" aria-label={t("the-table")}>
        <Ring
          {...ring}
          focus={ring.turn}
          withReader={!own}
          lifted={false}
          middle={roomy ? ROOMY_MIDDLE : MIDDLE}
        >
          {children}
          {roomy && spoken}
        </Ring>
        {onTheFelt && beside}
        {!roomy && spoken}
        {own}
      </section>
      {!onTheFelt && beside}
      {shape !== "far" && dock}
    </main>
  );
}
