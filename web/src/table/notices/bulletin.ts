import { signal } from "@preact/signals";

const TICK = 500;
/** Milliseconds in sight: a start, and more for each character. */
const GLANCE = 3_500;
const READING = 40;

interface Item {
  text: string;
  left: number;
}

/** Sentences that each get as long as they take to read. On a dark screen they wait. */
export class Bulletin {
  readonly items = signal<Item[]>([]);

  constructor(
    private readonly most: number,
    until: AbortSignal,
  ) {
    const timer = setInterval(() => this.age(), TICK);
    until.addEventListener("abort", () => clearInterval(timer));
  }

  post(text: string): void {
    const others = this.items.peek().filter((item) => item.text !== text);
    this.items.value = [...others, { text, left: GLANCE + READING * text.length }].slice(
      -this.most,
    );
  }

  private age(): void {
    if (document.hidden) return;
    const [first, ...later] = this.items.peek();
    if (!first) return;
    first.left -= TICK;
    if (first.left <= 0) this.items.value = later;
  }
}
