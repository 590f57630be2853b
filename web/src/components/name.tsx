import type { JSX } from "preact";

/** A player's name: one line, in its own direction, and left alone by a browser's translator. */
export function Name({ children }: { children: string | undefined }): JSX.Element {
  return (
    <bdi class="name" translate={false}>
      {children}
    </bdi>
  );
}
