import { stored } from "../../browser/storage";

export const KEPT = 50;
const SAME_EVENING = 12 * 3600 * 1000;

export interface KeptToken {
  code: string;
  token: string;
  at: number;
  name?: string;
  /** Opened beside this browser's own seat. A tab plays it only when told to. */
  borrowed?: boolean;
  /** The token that was asked to take this one's place. */
  next?: string;
}

/** The tokens of this browser's seats, the latest first. */
const tokens = stored<KeptToken[]>("seats", []);
const playedInThisTab = stored<string | null>("tab-seat", null, "sessionStorage");

export function tokensAt(code: string): KeptToken[] {
  return tokens.value.filter((kept) => kept.code === code);
}

export function tokenAt(code: string): KeptToken | undefined {
  const here = tokensAt(code);
  return (
    here.find((kept) => kept.token === playedInThisTab.value) ?? here.find((kept) => !kept.borrowed)
  );
}

/** Keeps a token beside any other at its table, and plays it in this tab. */
export function keepToken(code: string, token: string): void {
  if (!tokensAt(code).some((kept) => kept.token === token)) {
    const borrowed = tokensAt(code).some((kept) => !kept.borrowed);
    tokens.value = [{ code, token, at: Date.now(), borrowed }, ...tokens.value].slice(0, KEPT);
  }
  playedInThisTab.value = token;
}

export function amendToken(token: string, changes: Partial<KeptToken>): void {
  tokens.value = tokens.value.map((kept) =>
    kept.token === token ? { ...kept, ...changes } : kept,
  );
}

export function forgetToken(token: string | null): void {
  tokens.value = tokens.value.filter((kept) => kept.token !== token);
  if (playedInThisTab.peek() === token) playedInThisTab.value = null;
}

export function tonightsTable(): string | undefined {
  return tokens.value.find((kept) => kept.at > Date.now() - SAME_EVENING)?.code;
}
