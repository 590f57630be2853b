// The second half of a double tap is not meant for whatever the first half put under the finger,
// nor for the same button again, unless that is one to be tapped over and over.

const MILLISECONDS = 400;
const PIXELS = 30;
const REPEATING = "[data-repeats], [aria-pressed]";

let touched = false;
let tap: { control: Element; x: number; y: number; at: number } | null = null;
let key: KeyboardEvent | null = null;
let keyTarget: EventTarget | null = null;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function isStray(event: MouseEvent): boolean {
  if (!tap) return false;
  const near = Math.hypot(event.clientX - tap.x, event.clientY - tap.y) < PIXELS;
  // Safari on iOS never counts taps in `detail`.
  const again = touched
    ? near && event.timeStamp < tap.at + MILLISECONDS
    : event.detail > 0 && event.detail % 2 === 0;
  const same = tap.control.contains(document.elementFromPoint(tap.x, tap.y));
  return again && !(same && tap.control.closest(REPEATING));
}

function onClick(event: MouseEvent): void {
  if (isStray(event)) {
    swallow(event);
    return;
  }
  const control = event.detail ? (event.target as Element).closest("button, a") : null;
  tap = control && { control, x: event.clientX, y: event.clientY, at: event.timeStamp };
}

function onKey(event: KeyboardEvent): void {
  const again = key?.key === event.key && event.timeStamp < key.timeStamp + MILLISECONDS;
  const presses = event.key === "Enter" || event.key === " ";
  const target = event.target as Element;
  const repeats =
    target === keyTarget && (!target.matches("button, a") || target.closest(REPEATING));
  if (presses && (again || event.repeat) && !repeats) swallow(event);
  else keyTarget = target;
  key = event;
}

export function ignoreStrayTaps(): void {
  const notePointer = (event: PointerEvent): void => {
    touched = event.pointerType !== "mouse";
  };
  addEventListener("pointerdown", notePointer, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}
