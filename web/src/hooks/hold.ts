import { useState } from "preact/hooks";

interface Handlers {
  onPointerDown: () => void;
  onPointerUp: () => void;
  onPointerLeave: () => void;
  onPointerCancel: () => void;
  onBlur: () => void;
  onKeyDown: (event: KeyboardEvent) => void;
  onKeyUp: () => void;
  onContextMenu: (event: Event) => void;
}

/** Whether a button is being held, by a finger or a key, and the handlers that it needs. */
export function useHold(): [boolean, Handlers] {
  const [held, setHeld] = useState(false);
  const release = (): void => setHeld(false);
  return [
    held,
    {
      onPointerDown: () => setHeld(true),
      onPointerUp: release,
      onPointerLeave: release,
      onPointerCancel: release,
      onBlur: release,
      onKeyDown: (event) => setHeld(event.key === " " || event.key === "Enter"),
      onKeyUp: release,
      onContextMenu: (event) => event.preventDefault(),
    },
  ];
}
