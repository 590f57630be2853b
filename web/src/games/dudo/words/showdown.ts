import type { Rules, ShowdownJson } from "../../../generated/games/dudo";
import { isolated, t } from "../../../words";
import { about, nameOf } from "../../../words/players";
import { stakesOf } from "../counting";
import type { DudoCompany } from "../shapes";
import { bidWords } from "./moves";

export function verdictWords(
  pieces: Rules["pieces"],
  { bid, count, verdict }: ShowdownJson,
): string {
  return t(`verdict-${verdict}`, {
    bid: bidWords(pieces, bid.quantity, bid.face),
    found: bidWords(pieces, count, bid.face),
  });
}

/** Who lost or gained what, a sentence each. */
export function outcomeWords(table: DudoCompany, showdown: ShowdownJson): string[] {
  const { forfeit, pieces } = table.rules;
  const { caller } = showdown;
  const { had, changes } = stakesOf(showdown);
  const lives = showdown.lives ? ".lives" : "";
  const stake = lives || (pieces === "banknotes" ? ".digits" : "");
  const players = [...changes.keys()];
  const change = (player: number): number => changes[player] ?? 0;
  const said = (key: string, player: number, attribute = stake): string =>
    about(table, player, key + attribute, { count: -change(player) });
  const losers = players.filter((player) => change(player) < 0);
  const spared = players.find((player) => had[player] && change(player) >= 0) ?? caller;
  const owing = losers.map((player) => nameOf(table, player)).join(", ");
  const alone = losers.length === 1 && losers[0] === table.view?.player ? "own-" : "";
  const sentences = [
    ...(losers.length > 1 ? [said("spared", spared)] : losers.map((each) => said("loses", each))),
    ...players.filter((player) => change(player) > 0).map((player) => said("gains", player)),
    ...losers
      .filter((player) => had[player] === -change(player))
      .map((player) => said("is-out", player, "")),
    ...(forfeit && owing
      ? [t(`${alone}forfeit`, { name: owing, forfeit: isolated(forfeit) })]
      : []),
  ];
  return sentences.length ? sentences : [about(table, caller, `gains-nothing${lives}`)];
}
