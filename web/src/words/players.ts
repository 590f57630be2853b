import { BOT_FACES } from "../components/faces/animals";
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

/**
 * Names for the bots that come next, each that of the face that the server will give it: the least
 * used, and the first on a tie. The server numbers a name that is taken.
 */
export function botNames(seated: MemberView[]): string[] {
  const uses = BOT_FACES.map((face) => seated.filter((member) => member.face === face).length);
  return t("bot-names")
    .split(", ")
    .map((name, place) => ({ name, used: uses[place] ?? 0 }))
    .sort((one, other) => one.used - other.used)
    .map(({ name }) => name);
}
