import { batch, computed, signal } from "@preact/signals";
import type { TableMessage } from "../../generated/protocol";
import { memberOf } from "../members";
import { amendToken, forgetToken, keepToken, tokenAt, tokensAt } from "./kept";

/** The token in a private link. Links from older pages do not say whose it is. */
export interface LinkedToken {
  token: string;
  member: number | null;
}

/** Which token a tab plays with. One from a link never pushes out the browser's own unasked. */
export class TokenChoice {
  /** It is kept only once the server has taken it. */
  private readonly linked = signal<LinkedToken | null>(null);
  private readonly accepted = signal(false);

  readonly token = computed((): string | null => {
    const own = tokenAt(this.code)?.token ?? null;
    if (this.watchOnly) return null;
    return (this.accepted.value || !own ? this.linked.value?.token : null) ?? own;
  });

  /** The link's seat, while the reader has yet to say whether they want it. */
  readonly offer = computed(() => {
    const linked = this.linked.value;
    return this.token.value && linked?.token !== this.token.value ? linked : null;
  });

  /** A big screen only watches, even from a browser that holds a seat. */
  constructor(
    private readonly code: string,
    readonly watchOnly: boolean,
    linked: LinkedToken | null,
  ) {
    this.linked.value = linked;
  }

  answerOffer(accepted: boolean): void {
    if (accepted) this.accepted.value = true;
    else this.linked.value = null;
  }

  see(table: TableMessage): void {
    const token = this.token.peek();
    const own = memberOf(table, table.you);
    if (!token || !own) return;
    const linked = this.linked.peek();
    if (linked?.token === token) keepToken(this.code, token);
    if (linked?.token === token || linked?.member === own.id) this.linked.value = null;
    if (tokenAt(this.code)?.name !== own.name) amendToken(token, { name: own.name });
  }

  /** The server knows this token no more. Gives whether the seat is lost with it. */
  drop(token: string | null): boolean {
    const next = tokensAt(this.code).find((kept) => kept.token === token)?.next;
    batch(() => {
      if (this.linked.peek()?.token === token) this.linked.value = null;
      if (token && next) {
        amendToken(token, { token: next, next: undefined });
        keepToken(this.code, next);
      } else forgetToken(token);
    });
    return !next;
  }
}
