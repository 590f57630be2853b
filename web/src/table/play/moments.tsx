import type { ComponentChildren, JSX } from "preact";

const SPARKS = 14;

/** Words that are stamped on the table, for something that does not happen every round. */
export function Moment({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="moment">
      <Sparks />
      <b>{children}</b>
    </p>
  );
}

export function Sparks(): JSX.Element {
  return (
    <span class="sparks" aria-hidden="true">
      {Array.from({ length: SPARKS }, (_, spark) => (
        <i key={spark} style={{ "--turn": `${spark / SPARKS}turn` }} />
      ))}
    </span>
  );
}
