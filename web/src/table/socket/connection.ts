import { signal } from "@preact/signals";
import { isReachable } from "../../api";
import type { ClientMessage, Hello, ServerMessage } from "../../generated/protocol";

/** Milliseconds of silence before a heartbeat, and then before the socket is given up. */
const QUIET = 15_000;
const ANSWER = 8_000;
/** The same, when somebody is tapping and so waiting. */
const IMPATIENT = 1_200;
const RETRIES = [200, 500, 1_000, 2_000, 4_000];
/** After this many failures in a row, the cause may be one that no retry will mend. */
const SUSPICIOUS = 2;

/** A table's socket, replaced whenever it may be dead. */
export class Connection {
  readonly live = signal(false);
  private socket: WebSocket | null = null;
  private timer = 0;
  private failures = 0;
  /** Doubles each time that a socket is given up half open, in case the link is merely slow. */
  private patience = IMPATIENT;
  private openedAt = 0;
  private hurried = false;
  /** What to do at each pong that is due, in the order of the pings. */
  private pongs: (() => void)[] = [];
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
    this.after(ANSWER, () => this.open());
    if (this.failures < SUSPICIOUS) this.connect();
    else this.connectIfReachable();
  }

  /** The message is lost if the socket is down. */
  send(message: ClientMessage): void {
    if (this.live.peek()) this.socket?.send(JSON.stringify(message));
  }

  /** `answered` runs once the server has answered all that this socket has sent so far. */
  ping(answered: () => void = () => {}): void {
    this.pongs.push(answered);
    this.send({ type: "ping" });
  }

  close(): void {
    this.listening.abort();
    this.drop();
  }

  private connect(): void {
    const socket = new WebSocket(location.origin.replace("http", "ws") + this.route);
    socket.onopen = () => socket.send(JSON.stringify(this.hello()));
    socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    socket.onclose = () => {
      if (this.failures >= SUSPICIOUS) this.turnedAway();
      this.retry();
    };
    this.socket = socket;
    this.openedAt = Date.now();
    this.after(ANSWER, () => this.open());
  }

  /** Firefox holds a socket back longer for each one that has failed, up to a minute. */
  private async connectIfReachable(): Promise<void> {
    const reachable = await isReachable();
    if (this.socket || this.listening.signal.aborted) return;
    if (reachable) this.connect();
    else this.retry();
  }

  private retry(): void {
    this.drop();
    this.after(RETRIES[this.failures++] ?? Math.max(...RETRIES), () => this.open());
  }

  private hear(message: ServerMessage): void {
    this.hurried = false;
    this.after(QUIET, () => this.probe(ANSWER));
    if (message.type === "pong") this.pongs.shift()?.();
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
    this.ping();
    this.after(patience, () => this.open());
  }

  private drop(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.pongs = [];
    this.hurried = false;
    this.live.value = false;
  }

  private after(delay: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }
}
