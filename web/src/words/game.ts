import type { MoveJson, Rules, Seat, ShowdownJson } from "../generated/protocol";
import { isolated, t } from ".";

type Pieces = Rules["pieces"];

/** As much of a table as it takes to tell a game, live or long over. */
export interface Company {
  rules: Rules;
  players: { name: string }[];
  view: { order: number[]; player: number | null } | null;
}

/** A face as the catalogs select on it. */
export function faceKey(pieces: Pieces, face: number): number | "star" | "nought" {
  if (pieces === "stars" && face === 1) return "star";
  return pieces === "banknotes" && face === 10 ? "nought" : face;
}

export function bidWords(pieces: Pieces, quantity: number, face: number): string {
  return t("bid", { quantity, face: faceKey(pieces, face) });
}

export function facesWords(pieces: Pieces, faces: number[]): string {
  return faces.map((face) => t("face", { face: faceKey(pieces, face) })).join(", ");
}

export function countWords(pieces: Pieces, count: number): string {
  return t(pieces === "banknotes" ? "digit-count" : "dice-count", { count });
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
export function botNames(taken: Seat[]): string[] {
  const names = t("bot-names").split(", ");
  const free = names.filter((name) => !taken.some((member) => member.name === name));
  return free.length ? free : names.slice(taken.length % names.length);
}

export function moveWords(rules: Rules, move: Omit<MoveJson, "player">): string {
  switch (move.type) {
    case "bid": {
      const bid = bidWords(rules.pieces, move.quantity ?? 0, move.face ?? 0);
      return move.show ? t("bid-showing", { bid, dice: facesWords(rules.pieces, move.show) }) : bid;
    }
    case "pass":
      return t(rules.passing === "paso" ? "paso" : "passed");
    case "palifico":
      return t(move.play ? "palifico-choice.yes" : "palifico-choice.no");
    case "reroll":
      return t("rerolled");
    default:
      return t(move.type);
  }
}

export function verdictWords(pieces: Pieces, { bid, count, verdict }: ShowdownJson): string {
  return t(`verdict-${verdict}`, {
    bid: bidWords(pieces, bid.quantity, bid.face),
    found: bidWords(pieces, count, bid.face),
  });
}

/** Who lost or gained what, a sentence each. */
export function outcomeWords(table: Company, { changes, dice, caller }: ShowdownJson): string[] {
  const { forfeit, pieces } = table.rules;
  const digits = pieces === "banknotes" ? ".digits" : "";
  const players = [...changes.keys()];
  const change = (player: number): number => changes[player] ?? 0;
  const said = (key: string, player: number, attribute = digits): string =>
    about(table, player, key + attribute, { count: -change(player) });
  const losers = players.filter((player) => change(player) < 0);
  const spared = players.find((player) => dice[player]?.length && change(player) >= 0) ?? caller;
  const owing = losers.map((player) => nameOf(table, player)).join(", ");
  const alone = losers.length === 1 && losers[0] === table.view?.player ? "own-" : "";
  const sentences = [
    ...(losers.length > 1 ? [said("spared", spared)] : losers.map((each) => said("loses", each))),
    ...players.filter((player) => change(player) > 0).map((player) => said("gains", player)),
    ...losers
      .filter((player) => dice[player]?.length === -change(player))
      .map((player) => said("is-out", player, "")),
    ...(forfeit && owing
      ? [t(`${alone}forfeit`, { name: owing, forfeit: isolated(forfeit) })]
      : []),
  ];
  return sentences.length ? sentences : [about(table, caller, "gains-nothing")];
}
