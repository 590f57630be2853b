/** The reader's turn. It is in the first bundle, as it must sound even if nothing else can. */
export function chime(line: AudioNode): void {
  const { context } = line;
  for (const [index, pitch] of [659, 880].entries()) {
    const start = context.currentTime + index * 0.12;
    const tone = new OscillatorNode(context, { frequency: pitch, type: "triangle" });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.42, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.35);
    tone.connect(volume).connect(line);
    tone.start(start);
    tone.stop(start + 0.35);
  }
}
