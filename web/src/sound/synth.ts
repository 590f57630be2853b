// What every sound is made of: tones and bands of noise. Times are in seconds, pitches in hertz.

const SILENCE = 0.001;
const NOISE_SECONDS = 2;

interface Sound {
  /** From the start of the cue. */
  at: number;
  length: number;
  pitch: number;
  level: number;
  /** The pitch that it slides to. */
  to?: number;
  attack?: number;
  /** How long it keeps its level before it dies away. */
  hold?: number;
}

interface Tone extends Sound {
  wave?: OscillatorType;
  /** As a share of the pitch. It grows as the note goes on. */
  vibrato?: number;
  /** The harmonic up to which a filter opens with the attack, as a horn's bell does. */
  bright?: number;
}

interface Noise extends Sound {
  /** The pitch over the width of the band. */
  narrow: number;
}

let hiss: AudioBuffer | undefined;

export function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}

export class Synth {
  private readonly context: BaseAudioContext;
  private readonly start: number;

  constructor(private readonly line: AudioNode) {
    this.context = line.context;
    // A little ahead, or the audio thread may be past the attack when it hears of it.
    this.start = this.context.currentTime + 0.015;
  }

  tone(tone: Tone): void {
    const { context } = this;
    const { at, length, pitch, wave = "sine", vibrato, bright, attack = 0 } = tone;
    const source = new OscillatorNode(context, { type: wave });
    this.slide(source.frequency, tone);
    if (vibrato) {
      const wobble = new OscillatorNode(context, { frequency: 5.5 });
      const depth = new GainNode(context);
      this.slide(depth.gain, { at, length, pitch: 1, to: pitch * vibrato });
      wobble.connect(depth).connect(source.frequency);
      this.run(wobble, tone);
    }
    let end: AudioNode = source;
    if (bright) {
      const filter = new BiquadFilterNode(context);
      this.slide(filter.frequency, { at, length: attack * 2, pitch, to: pitch * bright });
      filter.frequency.exponentialRampToValueAtTime(pitch * 2, this.start + at + length);
      end = source.connect(filter);
    }
    end.connect(this.envelope(tone));
    this.run(source, tone);
  }

  noise(noise: Noise): void {
    const { context } = this;
    const { sampleRate } = context;
    if (!hiss) {
      hiss = new AudioBuffer({ length: NOISE_SECONDS * sampleRate, sampleRate });
      const samples = hiss.getChannelData(0);
      for (let index = 0; index < samples.length; index++) samples[index] = between(-1, 1);
    }
    const source = new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
    const band = new BiquadFilterNode(context, { type: "bandpass", Q: noise.narrow });
    this.slide(band.frequency, noise);
    // So that a level means the same for any band, and at any rate of sampling.
    const level = noise.level * Math.sqrt((sampleRate * noise.narrow) / noise.pitch / 6);
    source.connect(band).connect(this.envelope({ ...noise, level }));
    source.start(this.start + noise.at, between(0, NOISE_SECONDS));
    source.stop(this.start + noise.at + noise.length);
  }

  private run(source: OscillatorNode, { at, length }: Sound): void {
    source.start(this.start + at);
    source.stop(this.start + at + length);
  }

  private slide(param: AudioParam, { at, length, pitch, to }: Omit<Sound, "level">): void {
    param.value = pitch;
    param.setValueAtTime(pitch, this.start + at);
    if (to) param.exponentialRampToValueAtTime(to, this.start + at + length);
  }

  private envelope({ at, length, level, attack = 0.001, hold = 0 }: Sound): AudioNode {
    const volume = new GainNode(this.context, { gain: 0 });
    const start = this.start + at;
    volume.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level, start + attack)
      .setValueAtTime(level, start + attack + hold)
      .exponentialRampToValueAtTime(level * SILENCE, start + length);
    volume.connect(this.line);
    return volume;
  }
}
