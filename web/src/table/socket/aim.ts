import type { Table } from "../../games/kind";

/** Nobody reads a new move and reacts to it faster than this many milliseconds. */
const REFLEX = 350;
const LONGEST_PRESS = 3_000;

export interface Position {
  game: number;
  step: number;
}

interface Sight extends Position {
  at: number;
  interjections: string[];
}

/**
 * Which position a tap was meant for. If the game moved on under the finger, the move is sent for
 * the old position, and the server refuses it and says who was first.
 */
export class Aim {
  private now: Sight | null = null;
  private before: Sight | null = null;
  private pressed: { sight: Sight | null; at: number } | null = null;

  constructor(until: AbortSignal) {
    const lift = (): void => {
      this.pressed = null;
    };
    const press = (): void => {
      this.pressed = { sight: this.now, at: Date.now() };
    };
    addEventListener("pointerdown", press, { signal: until, capture: true });
    // A form is submitted after its button's click, so the press has to outlast the click.
    addEventListener("click", () => setTimeout(lift), { signal: until });
    addEventListener("keydown", lift, { signal: until, capture: true });
    addEventListener("pointercancel", lift, { signal: until });
  }

  see({ game, view, kind }: Table): void {
    if (!view || (game === this.now?.game && view.step === this.now.step)) return;
    this.before = this.now;
    this.now = { game, step: view.step, at: Date.now(), interjections: kind.interjections(view) };
  }

  position(move: string): Position | null {
    const { now, before } = this;
    const press =
      this.pressed && Date.now() < this.pressed.at + LONGEST_PRESS ? this.pressed : null;
    const tooQuick = now && (press?.at ?? Date.now()) < now.at + REFLEX;
    const sight = before?.interjections.includes(move) && tooQuick ? before : (press?.sight ?? now);
    return sight && { game: sight.game, step: sight.step };
  }
}
