import type { Seat, TableMessage, ViewJson } from "../generated/protocol";
import { isolated, t } from "../words";

export function members(table: TableMessage): Seat[] {
  return [...table.players, ...table.waiting];
}

export function seatOf(table: TableMessage, member: number | null): Seat | undefined {
  return members(table).find((seat) => seat.id === member);
}

export function memberName(table: TableMessage, member: number | null): string {
  return isolated(seatOf(table, member)?.name ?? "");
}

export function isHost(table: TableMessage): boolean {
  return table.you !== null && table.you === table.host;
}

export function isRunning({ view, stopped }: TableMessage): boolean {
  return view !== null && view.phase !== "over" && !stopped;
}

export function hasEnoughPlayers(table: TableMessage): boolean {
  return members(table).filter((seat) => !seat.left).length > 1;
}

export function totalDice(view: ViewJson): number {
  return view.counts.reduce((sum, count) => sum + count, 0);
}

export function isMyTurn(table: TableMessage): boolean {
  const { view } = table;
  return isRunning(table) && !table.paused && view?.turn === view?.player;
}

/** Who is behind a seat, where that is not simply a person who is here. */
export function seatStatus(seat: Seat): string {
  if (seat.level) return t("seat-bot");
  if (seat.left) return t("seat-left");
  if (seat.stand_in) return t("seat-stand-in");
  return seat.present ? "" : t("seat-away");
}
