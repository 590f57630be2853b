import type { MemberView } from "../generated/protocol";
import { isolated, t } from ".";

/** As much of a table as it takes to tell a game, live or long over. */
export interface Company {
  players: { name: string }[];
  view: { order: number[]; player: number | null } | null;
}

export function nameOf(table: Company, player: number): string {
  return isolated(table.players[player]?.name ?? "");
}

/** A sentence about a player, which speaks to the reader if that is who it is. */
export function about(
  table: Company,
  player: number,
  key: string,
  values: Record<string, string | number> = {},
): string {
  const own = player === table.view?.player ? "own-" : "";
  return t(own + key, { name: nameOf(table, player), ...values });
}

/** Names for bots that nobody at the table has. Once they run out, the server numbers them. */
export function botNames(taken: MemberView[]): string[] {
  const names = t("bot-names").split(", ");
  const free = names.filter((name) => !taken.some((member) => member.name === name));
  return free.length ? free : names.slice(taken.length % names.length);
}
