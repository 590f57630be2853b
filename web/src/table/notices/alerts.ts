import { useEffect } from "preact/hooks";
import { muted } from "../../preferences";
import { t } from "../../words";

let audio: AudioContext | undefined;

// Browsers let a page make sound only after a gesture, and suspend it when the screen locks.
addEventListener("click", () => {
  if (muted.value) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => undefined);
});

function chime(context: AudioContext): void {
  for (const [index, pitch] of [659, 880].entries()) {
    const start = context.currentTime + index * 0.12;
    const tone = new OscillatorNode(context, { frequency: pitch, type: "triangle" });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.35);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.35);
  }
}

function ring(): void {
  if (muted.value || !audio) return;
  navigator.vibrate?.([80, 60, 80]);
  if (audio.state === "running") chime(audio);
}

/** A sound, a vibration and the tab's title when the turn comes. `turn` differs for each one. */
export function useTurnAlert(turn: string | null, delay: number): void {
  const title = turn ? `● ${t("your-turn.raise")} · Dudo` : "Dudo";
  useEffect(() => {
    document.title = title;
    return () => {
      document.title = "Dudo";
    };
  }, [title]);
  useEffect(() => {
    if (!turn) return;
    if (!delay) return ring();
    const timer = setTimeout(ring, delay);
    return () => clearTimeout(timer);
  }, [turn]);
}
