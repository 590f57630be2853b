import { newKey } from "../../browser/keys";
import { stored } from "../../browser/storage";
import { KEPT } from "./kept";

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
