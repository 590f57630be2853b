// A phone's speaker gives little under 200 Hz, so even the thuds have their weight above it.

import { between, type Synth } from "./synth";

/** The pitch of a note by its MIDI number: 60 is middle C. */
export function note(number: number): number {
  return 440 * 2 ** ((number - 69) / 12);
}

/** A die against a die. */
export function click(synth: Synth, at: number, pitch: number, level: number): void {
  synth.tone({ at, length: 0.07, pitch, level });
  synth.tone({ at, length: 0.035, pitch: pitch * 1.58, level: level * 0.5 });
  synth.noise({ at, length: 0.025, pitch: pitch * 2, narrow: 1.2, level: level * 0.6 });
}

/** On wood, or on leather if it is low. */
export function knock(synth: Synth, at: number, pitch: number, level: number, length = 0.16): void {
  synth.tone({ at, length, pitch, to: pitch * 0.75, level, attack: 0.002 });
  synth.tone({ at, length: length / 2, pitch: pitch * 2.3, level: level * 0.45 });
  synth.noise({ at, length: length / 2, pitch: pitch * 2.5, narrow: 1.5, level: level * 0.5 });
}

export function snare(synth: Synth, at: number, level: number): void {
  synth.tone({ at, length: 0.12, pitch: between(270, 290), to: 230, level: level * 0.7 });
  synth.noise({ at, length: 0.2, pitch: 2400, narrow: 0.7, level });
}

/** `bend` is in semitones. */
export function horn(synth: Synth, at: number, length: number, notes: number[], bend = 0): void {
  const shape = { at, length, attack: 0.02, hold: length * 0.35, bright: 9 };
  const level = 0.4 / Math.sqrt(notes.length);
  const blow = (number: number, level: number): void =>
    synth.tone({ ...shape, wave: "sawtooth", pitch: note(number), to: note(number + bend), level });
  for (const number of notes) {
    blow(number, level);
    // A second player, never quite in tune.
    blow(number + 0.1, level * 0.35);
  }
}

export function bell(synth: Synth, at: number, number: number, level: number, length = 0.6): void {
  synth.tone({ at, length, pitch: note(number), level, attack: 0.002 });
  synth.tone({ at, length: length / 3, pitch: note(number) * 2.76, level: level * 0.3 });
}

/** A stopped pipe has odd harmonics alone, much breath, and a puff at the start of each note. */
export function panpipe(synth: Synth, at: number, length: number, number: number): void {
  const pitch = note(number);
  const shape = { at, length, pitch, attack: 0.035, hold: length * 0.45 };
  synth.tone({ ...shape, wave: "triangle", vibrato: 0.03, level: 0.5 });
  synth.noise({ ...shape, narrow: 14, level: 0.14 });
  synth.noise({ ...shape, pitch: pitch * 3, narrow: 4, level: 0.07 });
  synth.noise({ at, length: 0.1, pitch: pitch * 4, narrow: 1.5, level: 0.3, attack: 0.008 });
}
