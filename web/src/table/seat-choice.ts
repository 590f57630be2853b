import { batch, computed, signal } from "@preact/signals";
import type { TableMessage } from "../generated/protocol";
import { seatOf } from "./members";
import { amendSeat, forgetSeat, keepSeat, seatAt, seatsAt } from "./seats";

/** A seat in a private link. Links from older pages do not say whose it is. */
export interface LinkedSeat {
  token: string;
  member: number | null;
}

/** Which seat a tab plays. One from a link never pushes out the browser's own unasked. */
export class SeatChoice {
  /** It is kept only once the server has taken it. */
  private readonly linked = signal<LinkedSeat | null>(null);
  private readonly accepted = signal(false);

  readonly token = computed((): string | null => {
    const kept = seatAt(this.code)?.token ?? null;
    if (this.watchOnly) return null;
    return (this.accepted.value || !kept ? this.linked.value?.token : null) ?? kept;
  });

  /** The link's seat, while the reader has yet to say whether they want it. */
  readonly offer = computed(() => {
    const linked = this.linked.value;
    return this.token.value && linked?.token !== this.token.value ? linked : null;
  });

  /** A big screen only watches, even from a browser that holds a seat. */
  constructor(
    private readonly code: string,
    private readonly watchOnly: boolean,
    linked: LinkedSeat | null,
  ) {
    this.linked.value = linked;
  }

  answerOffer(accepted: boolean): void {
    if (accepted) this.accepted.value = true;
    else this.linked.value = null;
  }

  see(table: TableMessage): void {
    const token = this.token.peek();
    const own = seatOf(table, table.you);
    if (!token || !own) return;
    const linked = this.linked.peek();
    if (linked?.token === token) keepSeat(this.code, token);
    if (linked?.token === token || linked?.member === own.id) this.linked.value = null;
    if (seatAt(this.code)?.name !== own.name) amendSeat(token, { name: own.name });
  }

  /** The server knows this token no more. Gives whether the seat is lost with it. */
  drop(token: string | null): boolean {
    const next = seatsAt(this.code).find((seat) => seat.token === token)?.next;
    batch(() => {
      if (this.linked.peek()?.token === token) this.linked.value = null;
      if (token && next) {
        amendSeat(token, { token: next, next: undefined });
        keepSeat(this.code, next);
      } else forgetSeat(token);
    });
    return !next;
  }
}
