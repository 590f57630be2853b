const KNEE = 0.7;
const ROOM = 0.25;
const LOUDEST = 4;
const POINTS = 801;

/** Leaves one cue as it is, and rounds off the peaks of many at once. */
export function limiter(context: BaseAudioContext): { input: AudioNode; end: AudioNode } {
  const curve = Float32Array.from({ length: POINTS }, (_, point) => {
    const level = ((2 * point) / (POINTS - 1) - 1) * LOUDEST;
    const over = Math.abs(level) - KNEE;
    return over < 0 ? level : Math.sign(level) * (KNEE + ROOM * Math.tanh(over / ROOM));
  });
  const input = new GainNode(context, { gain: 1 / LOUDEST });
  return { input, end: input.connect(new WaveShaperNode(context, { curve })) };
}
