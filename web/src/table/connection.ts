import { signal } from "@preact/signals";
import type { ClientMessage, Hello, ServerMessage } from "../generated/protocol";

/** Milliseconds of silence before a heartbeat, and then before the socket is given up. */
const QUIET = 15_000;
const ANSWER = 8_000;
/** The same, when somebody is tapping and so waiting. */
const IMPATIENT = 1_200;
const RETRIES = [200, 500, 1_000, 2_000, 4_000];
/** After this many failures in a row, the cause may be one that no retry will mend. */
const SUSPICIOUS = 2;

/** A table's socket, replaced whenever it may be dead. Nothing is queued while it is down. */
export class Connection {
  readonly live = signal(false);
  private socket: WebSocket | null = null;
  private timer = 0;
  private failures = 0;
  /** Doubles each time that a socket is given up half open, in case the link is merely slow. */
  private patience = IMPATIENT;
  private openedAt = 0;
  private hurried = false;
  private readonly listening = new AbortController();

  constructor(
    private readonly route: string,
    private readonly hello: () => Hello,
    private readonly receive: (message: ServerMessage) => void,
    private readonly turnedAway: () => void,
  ) {
    const options = { signal: this.listening.signal, capture: true };
    // After a locked screen or a change of network, a socket can look open and be dead.
    const wake = (): void => {
      if (!document.hidden) this.open();
    };
    document.addEventListener("visibilitychange", wake, options);
    addEventListener("pageshow", (event) => event.persisted && wake(), options);
    addEventListener("online", () => this.open(), options);
    addEventListener("pointerdown", () => this.hurry(), options);
    addEventListener("keydown", () => this.hurry(), options);
    this.open();
  }

  open(): void {
    if (this.listening.signal.aborted) return;
    if (this.socket && !this.live.peek()) this.patience = Math.min(2 * this.patience, ANSWER);
    this.drop();
    const socket = new WebSocket(location.origin.replace("http", "ws") + this.route);
    socket.onopen = () => socket.send(JSON.stringify(this.hello()));
    socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    socket.onclose = () => {
      if (this.failures === SUSPICIOUS) this.turnedAway();
      this.drop();
      this.after(RETRIES[this.failures++] ?? Math.max(...RETRIES), () => this.open());
    };
    this.socket = socket;
    this.openedAt = Date.now();
    this.after(ANSWER, () => this.open());
  }

  send(message: ClientMessage): boolean {
    if (this.live.peek()) this.socket?.send(JSON.stringify(message));
    return this.live.peek();
  }

  close(): void {
    this.listening.abort();
    this.drop();
  }

  private hear(message: ServerMessage): void {
    this.hurried = false;
    this.after(QUIET, () => this.probe(ANSWER));
    if (message.type === "table") {
      this.failures = 0;
      // A link that was slow to open will be slow to answer a probe.
      if (!this.live.peek()) this.patience = Math.max(IMPATIENT, Date.now() - this.openedAt);
      this.live.value = true;
    }
    this.receive(message);
  }

  private hurry(): void {
    if (this.hurried) return;
    if (this.live.peek()) this.probe(this.patience);
    else
      this.after(this.socket ? this.openedAt + this.patience - Date.now() : 0, () => this.open());
    this.hurried = true;
  }

  private probe(patience: number): void {
    this.send({ type: "ping" });
    this.after(patience, () => this.open());
  }

  private drop(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.hurried = false;
    this.live.value = false;
  }

  private after(delay: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }
}
