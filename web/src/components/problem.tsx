import type { JSX } from "preact";

export function Problem({ reason }: { reason: string }): JSX.Element {
  return (
    <p class="problem" role="alert">
      {reason}
    </p>
  );
}
