import { newKey } from "../keys";
import { stored } from "../storage";

const KEPT = 50;
const SAME_EVENING = 12 * 3600 * 1000;

export interface KeptSeat {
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
const seats = stored<KeptSeat[]>("seats", []);
const playedInThisTab = stored<string | null>("tab-seat", null, "sessionStorage");

export function seatsAt(code: string): KeptSeat[] {
  return seats.value.filter((seat) => seat.code === code);
}

export function seatAt(code: string): KeptSeat | undefined {
  const here = seatsAt(code);
  return (
    here.find((seat) => seat.token === playedInThisTab.value) ?? here.find((seat) => !seat.borrowed)
  );
}

/** Keeps a seat beside any other at its table, and plays it in this tab. */
export function keepSeat(code: string, token: string): void {
  if (!seatsAt(code).some((seat) => seat.token === token)) {
    const borrowed = seatsAt(code).some((seat) => !seat.borrowed);
    seats.value = [{ code, token, at: Date.now(), borrowed }, ...seats.value].slice(0, KEPT);
  }
  playedInThisTab.value = token;
}

export function amendSeat(token: string, changes: Partial<KeptSeat>): void {
  seats.value = seats.value.map((seat) => (seat.token === token ? { ...seat, ...changes } : seat));
}

export function forgetSeat(token: string | null): void {
  seats.value = seats.value.filter((seat) => seat.token !== token);
  if (playedInThisTab.peek() === token) playedInThisTab.value = null;
}

export function tonightsTable(): string | undefined {
  return seats.value.find((seat) => seat.at > Date.now() - SAME_EVENING)?.code;
}

interface Arrival {
  code: string;
  key: string;
  opener: boolean;
}

/** The keys with which this browser will sit down. They outlast a lost answer and a reload. */
const arrivals = stored<Arrival[]>("arrivals", []);

export function arrivalAt(code: string): Arrival | undefined {
  return arrivals.value.find((arrival) => arrival.code === code);
}

export function expectAt(code: string, key = newKey(), opener = false): Arrival {
  const arrival = { code, key, opener };
  arrivals.value = [arrival, ...arrivals.value].slice(0, KEPT);
  return arrival;
}

export function arrived(code: string): void {
  arrivals.value = arrivals.value.filter((arrival) => arrival.code !== code);
}
