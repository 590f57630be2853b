import { bell, click, horn, knock, note, panpipe, snare } from "./instruments";
import { between, Synth } from "./synth";

type Recipe = (synth: Synth, step: number) => void;

/** Four shakes. In each the dice hit the leather, and then one another. */
function deal(synth: Synth): void {
  for (let shake = 0; shake < 4; shake++) {
    const at = shake * 0.165 + between(0, 0.02);
    knock(synth, at, between(300, 380), shake % 2 ? 0.3 : 0.45, 0.1);
    synth.noise({ at, length: 0.17, pitch: 900, narrow: 1.5, level: 0.15, attack: 0.03 });
    for (let die = 0; die < 7; die++)
      click(synth, at + die * 0.017 + between(0, 0.012), between(1300, 2900), between(0.15, 0.4));
  }
}

function land(synth: Synth): void {
  knock(synth, 0, between(280, 300), 0.6, 0.3);
  synth.noise({ at: 0, length: 0.2, pitch: 480, narrow: 2, level: 0.2 });
  for (const at of [0.035, 0.07, 0.12]) click(synth, at, between(1200, 1900), 0.22 - at);
}

function bid(synth: Synth): void {
  knock(synth, 0, between(430, 470), 0.6);
}

/** A fist on the table, and a diminished chord. */
function doubt(synth: Synth): void {
  knock(synth, 0, 280, 0.6, 0.25);
  horn(synth, 0, 0.2, [58, 61, 65]);
  snare(synth, 0.16, 0.5);
  horn(synth, 0.16, 0.95, [57, 63, 66, 72], -0.4);
}

/** It climbs by whole tones, and ends bent upwards like a question. */
function calza(synth: Synth): void {
  horn(synth, 0, 0.18, [67, 71]);
  horn(synth, 0.12, 0.18, [69, 73]);
  horn(synth, 0.24, 0.7, [71, 75, 79], 1.5);
  bell(synth, 0.24, 91, 0.3);
}

function suspense(synth: Synth): void {
  const strokes = 50;
  for (let stroke = 0; stroke < strokes; stroke++) {
    const swell = 0.25 + 0.75 * (stroke / strokes) ** 2;
    const hand = stroke % 2 ? 0.75 : 1;
    snare(synth, stroke * 0.048 + between(0, 0.005), 0.6 * swell * hand);
  }
}

function lift(synth: Synth): void {
  const pitch = between(600, 750);
  synth.noise({ at: 0, length: 0.3, pitch, to: 4200, narrow: 2, level: 0.4, attack: 0.09 });
}

function tick(synth: Synth, step: number): void {
  const pitch = 880 * 2 ** Math.min(Math.max(step, 0), 1);
  click(synth, 0, pitch, 0.4);
  synth.tone({ at: 0, length: 0.14, pitch, level: 0.25 });
}

/** Each bounce is sooner, lower and farther off. */
function loss(synth: Synth): void {
  for (let bounce = 0; bounce < 11; bounce++) {
    const at = 0.95 * (1 - 0.82 ** bounce);
    const [pitch, level] = [0.955 ** bounce * between(0.95, 1.05), 0.45 * 0.85 ** bounce];
    knock(synth, at, 620 * pitch, level, 0.14);
    click(synth, at, 1900 * pitch, level * 0.6);
  }
}

function gain(synth: Synth): void {
  const shape = { wave: "triangle", level: 0.5, attack: 0.008, hold: 0.05 } as const;
  synth.tone({ ...shape, at: 0, length: 0.16, pitch: note(72), to: note(84) });
  synth.tone({ ...shape, at: 0.1, length: 0.34, pitch: note(84), to: note(88) });
}

function exact(synth: Synth): void {
  for (const [index, number] of [84, 88, 91, 96, 93, 100, 98, 103].entries())
    bell(synth, index * 0.055, number, 0.4 - index * 0.03);
  synth.noise({ at: 0, length: 0.9, pitch: 7000, narrow: 2, level: 0.05, attack: 0.2 });
}

function out(synth: Synth): void {
  for (const [index, number] of [69, 65, 64].entries()) horn(synth, index * 0.22, 0.34, [number]);
  horn(synth, 0.66, 0.8, [62], -1.2);
}

/** A huayno's short-long step, down the minor pentatonic scale. */
function palifico(synth: Synth): void {
  panpipe(synth, 0, 0.18, 76);
  panpipe(synth, 0.12, 0.42, 81);
  panpipe(synth, 0.42, 0.18, 79);
  panpipe(synth, 0.54, 0.18, 74);
  panpipe(synth, 0.66, 0.75, 76);
}

function win(synth: Synth): void {
  for (const [index, number] of [67, 72, 76].entries()) horn(synth, index * 0.11, 0.18, [number]);
  horn(synth, 0.33, 0.3, [71, 79]);
  horn(synth, 0.55, 0.16, [72, 76]);
  horn(synth, 0.66, 1, [60, 67, 76, 79, 84]);
  for (const at of [0.33, 0.66]) snare(synth, at, 0.35);
  for (const [index, number] of [91, 96, 100, 103].entries())
    bell(synth, 0.72 + index * 0.08, number, 0.2);
}

/** Each with the volume that matches its loudness to the others'. */
const RECIPES = {
  deal: [deal, 0.53],
  land: [land, 0.45],
  bid: [bid, 0.44],
  doubt: [doubt, 0.36],
  calza: [calza, 0.47],
  suspense: [suspense, 0.59],
  lift: [lift, 0.45],
  tick: [tick, 0.58],
  loss: [loss, 0.74],
  gain: [gain, 0.46],
  exact: [exact, 0.43],
  out: [out, 0.48],
  palifico: [palifico, 0.36],
  win: [win, 0.52],
} satisfies Record<string, [Recipe, number]>;

export type Cue = keyof typeof RECIPES | "turn";

export function perform(cue: keyof typeof RECIPES, line: GainNode, step: number): void {
  const [recipe, volume] = RECIPES[cue];
  line.gain.value = volume;
  recipe(new Synth(line), step);
}
