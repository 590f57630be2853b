import { signal } from "@preact/signals";
import { newKey } from "../../browser/keys";
import { stored } from "../../browser/storage";
import type { ClientMessage, Hello, MakeMove, TableMessage } from "../../generated/protocol";
import { isRunning, memberOf, members } from "../members";
import type { Connection } from "./connection";

interface Letter {
  request: ClientMessage;
  /** The table as it was at the tap. */
  table: TableMessage;
  granted: () => void;
  /** Unknown until a refusal comes, or the pong that follows the request. */
  refused: boolean;
}

/** The socket whose requests may yet reach the server, even after a reload. */
const unanswered = stored<string | null>("unanswered-socket", null, "sessionStorage");

/** Leaving, signing the others out, and giving a seat away or a recovery up. */
function endsToken({ request, table }: Letter): boolean {
  if (request.type !== "answer-claim") return ["leave", "sign-out-others"].includes(request.type);
  const asked = members(table).find((member) => member.claim === request.claim);
  return asked?.id === (request.agreed ? table.you : table.claiming);
}

/** Whether a request that got no answer is still to be done, now that the table is known again. */
function stillApplies({ request, table: then }: Letter, now: TableMessage): boolean {
  const everyone = members(now);
  if (request.type === "leave" || request.type === "sign-out-others") return true;
  if (now.game !== then.game || isRunning(now) !== isRunning(then)) return false;
  switch (request.type) {
    case "move":
    case "nudge":
    case "suggest":
      return request.step === now.view?.step;
    case "guess":
      return request.claim === now.guesses?.claim;
    case "add-bot":
      return !everyone.some((member) => member.level && !memberOf(then, member.id));
    case "answer-claim":
      return everyone.some((member) => member.claim === request.claim);
    default:
      return !("member" in request) || memberOf(now, request.member) !== undefined;
  }
}

/**
 * Requests from the tap until the server's answer. If the socket is replaced meanwhile, the new one
 * has the server ignore the old, and sends again what was not done. So each lands once at most.
 */
export class Outbox {
  readonly letters = signal<Letter[]>([]);
  private socket = "";
  private greeting = false;

  constructor(private readonly connection: () => Connection) {}

  /** A request that is on its way already is not sent twice. */
  post(request: ClientMessage, table: TableMessage, granted: () => void): void {
    const written = JSON.stringify(request);
    if (this.letters.peek().some((other) => JSON.stringify(other.request) === written)) return;
    const letter = { request, table, granted, refused: false };
    this.letters.value = [...this.letters.peek(), letter];
    this.send(letter);
  }

  /** The reader's move that is on its way for this position. */
  moveAt({ game, view }: TableMessage): MakeMove | undefined {
    return this.letters.value
      .map((letter) => letter.request)
      .filter((request) => request.type === "move")
      .find((move) => move.game === game && move.step === view?.step);
  }

  /** What a new socket adds to its hello. */
  introduce(): Pick<Hello, "socket" | "replaces"> {
    this.socket = newKey();
    this.greeting = true;
    return { socket: this.socket, replaces: unanswered.peek() };
  }

  see(table: TableMessage): void {
    if (!this.greeting) return;
    this.greeting = false;
    this.keep(this.letters.peek().filter((letter) => stillApplies(letter, table)));
    for (const letter of this.letters.peek()) this.send(letter);
  }

  seeRefusal(): void {
    const [first] = this.letters.peek();
    if (first && !this.greeting) first.refused = true;
  }

  /** The seat's token is gone, which is all the answer that some requests get. Was it one? */
  settleOnLosingSeat(): boolean {
    const asked = this.letters.peek().filter(endsToken);
    this.keep([]);
    for (const letter of asked) letter.granted();
    return asked.length > 0;
  }

  /** They were meant for another seat. The next socket still fences off the one that had them. */
  empty(): void {
    this.letters.value = [];
  }

  private send(letter: Letter): void {
    unanswered.value = this.socket;
    letter.refused = false;
    this.connection().send(letter.request);
    this.connection().ping(() => {
      this.keep(this.letters.peek().filter((other) => other !== letter));
      if (!letter.refused) letter.granted();
    });
  }

  private keep(letters: Letter[]): void {
    this.letters.value = letters;
    if (!letters.length) unanswered.value = null;
  }
}
