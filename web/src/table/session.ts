import { batch, effect, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { isForeignOrigin, refusalWords, tableRoute } from "../api";
import type {
  ClientMessage,
  ErrorMessage,
  Hello,
  MoveJson,
  Reaction,
  ServerMessage,
  Suggestion,
  TableMessage,
  Timers,
} from "../generated/protocol";
import { t } from "../words";
import { Aim } from "./aim";
import { Connection } from "./connection";
import { Reveals } from "./reveals";
import { forgetSeat, keepSeat, tokenAt } from "./seats";
import { reloadIfOutdated } from "./upgrade";

const TOAST = 5_000;
const REACTION = 3_000;

export interface Credentials {
  /** A big screen never sends a token, even from a browser that holds a seat. */
  watchOnly: boolean;
  /** A token from a link. It is kept only once the server has taken it. */
  seat: string | null;
  operator: string | null;
}

/** All that the page knows of one table, and the way to ask things of it. */
export class Session {
  readonly table = signal<TableMessage | null>(null);
  readonly missing = signal(false);
  readonly foreign = signal(false);
  readonly watching = signal(false);
  readonly toast = signal("");
  readonly reactions = signal<Reaction[]>([]);
  readonly suggestion = signal<Suggestion | null>(null);
  readonly reveals = new Reveals();
  readonly connection: Connection;
  token: string | null = null;
  private heardAt = 0;
  private toastTimer = 0;
  private moving = false;
  private readonly closing = new AbortController();
  private readonly aim = new Aim(this.closing.signal);

  constructor(
    readonly code: string,
    private readonly credentials: Credentials,
  ) {
    this.token = this.bestToken();
    this.connection = new Connection(
      `${tableRoute(code)}/live`,
      () => this.hello(),
      (message) => batch(() => this.receive(message)),
      async () => {
        this.foreign.value = !this.table.peek() && (await isForeignOrigin(code));
      },
    );
    // The token changes when this tab, or another, joins or claims a seat.
    const stop = effect(() => {
      if (this.bestToken() === this.token) return;
      this.token = this.bestToken();
      this.connection.open();
    });
    this.closing.signal.addEventListener("abort", stop);
  }

  send(message: ClientMessage): void {
    if (!this.connection.send(message)) this.tell(t("not-sent"));
  }

  move(move: Omit<MoveJson, "player">): void {
    const position = this.aim.position(move.type);
    if (!position || (this.moving && this.connection.live.peek())) return;
    this.moving = true;
    this.send({ type: "move", ...position, move });
  }

  /** For a visitor with no seat: look on, or be asked for a name. */
  watch(watching: boolean): void {
    this.watching.value = watching;
  }

  /** Tell the table that this reader is ready to go on. */
  look(): void {
    const table = this.table.peek();
    if (!table?.view || table.view.player === null) return;
    this.connection.send({
      type: "look",
      game: table.game,
      showdowns: table.view.last?.round ?? 0,
    });
  }

  /** Seconds until one of the table's timers, or null if it is not running. */
  secondsTo(timer: keyof Timers, now: number): number | null {
    const seconds = this.table.value?.timers[timer] ?? null;
    return seconds === null ? null : Math.max(0, seconds - (now - this.heardAt) / 1000);
  }

  close(): void {
    this.closing.abort();
    this.connection.close();
  }

  private bestToken(): string | null {
    const kept = tokenAt(this.code);
    return this.credentials.watchOnly ? null : (this.credentials.seat ?? kept);
  }

  private hello(): Hello {
    return { type: "hello", token: this.token, operator: this.credentials.operator };
  }

  private receive(message: ServerMessage): void {
    if (message.type === "table") this.seeTable(message);
    if (message.type === "error") this.seeRefusal(message);
    if (message.type === "reaction") this.seeReaction(message);
    if (message.type === "suggestion") this.suggestion.value = message;
  }

  private seeTable(table: TableMessage): void {
    reloadIfOutdated(table.page);
    if (this.credentials.seat && table.you !== null) {
      keepSeat(this.code, this.credentials.seat);
      this.credentials.seat = null;
    }
    this.heardAt = Date.now();
    this.moving = false;
    this.aim.see(table);
    this.reveals.see(table);
    this.table.value = table;
  }

  private seeRefusal(refusal: ErrorMessage): void {
    this.moving = false;
    if (refusal.code === "no-such-table") {
      forgetSeat(this.token);
      this.missing.value = true;
      this.close();
    } else if (refusal.code === "unknown-token") {
      const claimed = typeof this.table.peek()?.claiming === "number";
      this.tell(claimed ? t("claim-refused") : refusalWords(refusal));
      this.credentials.seat = null;
      forgetSeat(this.token);
    } else {
      this.tell(refusalWords(refusal));
    }
  }

  private seeReaction(reaction: Reaction): void {
    this.reactions.value = [...this.reactions.value.slice(-5), reaction];
    setTimeout(() => {
      this.reactions.value = this.reactions.value.filter((other) => other !== reaction);
    }, REACTION);
  }

  private tell(text: string): void {
    this.toast.value = text;
    clearTimeout(this.toastTimer);
    this.toastTimer = setTimeout(() => {
      this.toast.value = "";
    }, TOAST);
  }
}

export const AtTable = createContext<{ session: Session; table: TableMessage } | null>(null);

export function useTable(): { session: Session; table: TableMessage } {
  const context = useContext(AtTable);
  if (!context) throw new Error("not at a table");
  return context;
}
