import { stored } from "../storage";

const KEPT = 50;
const SAME_EVENING = 12 * 3600 * 1000;

interface KeptSeat {
  code: string;
  token: string;
  at: number;
}

/** The tokens of this browser's seats, the latest first. */
const seats = stored<KeptSeat[]>("seats", []);

export function tokenAt(code: string): string | null {
  return seats.value.find((seat) => seat.code === code)?.token ?? null;
}

export function keepSeat(code: string, token: string): void {
  const others = seats.value.filter((seat) => seat.code !== code);
  seats.value = [{ code, token, at: Date.now() }, ...others].slice(0, KEPT);
}

export function forgetSeat(token: string | null): void {
  seats.value = seats.value.filter((seat) => seat.token !== token);
}

export function tonightsTable(): string | undefined {
  return seats.value.find((seat) => seat.at > Date.now() - SAME_EVENING)?.code;
}
