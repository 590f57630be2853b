import { computed, effect, signal } from "@preact/signals";
import { muted } from "../preferences";
import { chime } from "./chime";
import { limiter } from "./limiter";
import type { Cue, perform } from "./recipes";

export type { Cue };

const VIBRATIONS: Partial<Record<Cue, number[]>> = {
  turn: [80, 60, 80],
  doubt: [140],
  calza: [40, 50, 100],
  loss: [220],
  gain: [30, 50, 30],
  exact: [30, 40, 30, 40, 30],
  out: [160, 80, 320],
  win: [60, 50, 60, 50, 240],
};
/** A sound that is cut with no fade clicks. In seconds. */
const FADE = 0.015;

let context: AudioContext | undefined;
let output: AudioNode | undefined;
let recipes: { perform: typeof perform } | undefined;
let touched = false;
const running = signal(false);

/** Whether a cue would be heard now. */
export const audible = computed(() => running.value && !muted.value);

/** Starts the sound if the browser lets it. Most do only after a gesture. */
export function wake(): void {
  if (muted.peek() || !window.AudioContext) return;
  context ??= new AudioContext();
  const note = (): void => {
    running.value = context?.state === "running";
  };
  context.onstatechange = note;
  context.resume().then(note, note);
  import("./recipes").then(
    (fetched) => {
      recipes = fetched;
    },
    () => undefined,
  );
}

/** Sounds a cue now or never, and returns what cuts it short. A tick's `step` is from 0 to 1. */
export function play(cue: Cue, step = 0): () => void {
  if (!output) return () => undefined;
  const line = new GainNode(output.context);
  line.connect(output);
  if (cue === "turn") chime(line);
  else recipes?.perform(cue, line, step);
  return () => {
    line.gain.setTargetAtTime(0, line.context.currentTime, FADE);
  };
}

export function vibrate(cue: Cue): void {
  const pattern = VIBRATIONS[cue];
  if (pattern && touched && !muted.peek()) navigator.vibrate?.(pattern);
}

// Each spell of sound has an output of its own, so what a mute or a lock cuts off is not resumed.
effect(() => {
  if (!audible.value || !context) return;
  const { input, end } = limiter(context);
  end.connect(context.destination);
  output = input;
  return () => {
    end.disconnect();
    output = undefined;
  };
});

// On every gesture, as Safari suspends the sound whenever the screen locks.
for (const gesture of ["click", "keydown"]) {
  const onGesture = (): void => {
    touched = true;
    wake();
  };
  addEventListener(gesture, onGesture, { capture: true });
}
muted.subscribe(() => touched && wake());
