import type { JSX } from "preact";
import { Name } from "../../../components/name";
import { Die, sorted } from "../../../components/pieces/die";
import { Cup } from "../../../components/pieces/set";
import type { ShowdownJson } from "../../../generated/games/dudo";
import { t } from "../../../words";
import { about } from "../../../words/players";
import { countsFor } from "../counting";
import type { DudoCompany } from "../shapes";
import { facesWords } from "../words/moves";
import { outcomeWords, verdictWords } from "../words/showdown";
import { DrawnBid, Moves } from "./moves";

interface Props {
  table: DudoCompany;
  showdown: ShowdownJson;
}

/** All the dice of a round, counted against its bid, and what came of it. */
export function Showdown({ table, showdown }: Props): JSX.Element {
  const { bid, count, verdict } = showdown;
  const aboutPaso = verdict.startsWith("paso");
  const sign = count < bid.quantity ? "<" : count > bid.quantity ? ">" : "=";
  return (
    <div class="showdown" style={{ "--count": Math.max(aboutPaso ? 0 : count, 1) }}>
      <h2 class="call">
        <Name>{table.players[showdown.caller]?.name}</Name> <b>{t(showdown.call)}</b>
      </h2>
      {aboutPaso ? (
        <p class="special">{about(table, showdown.paso ?? 0, "paso-doubted")}</p>
      ) : (
        <div class="reckoning" aria-hidden="true">
          <p class="counted">
            <DrawnBid quantity={count} face={bid.face} />
            <small>
              {t(showdown.wild && bid.face !== 1 ? "on-table.with-jokers" : "on-table")}
            </small>
          </p>
          <b class="counted">{sign}</b>
          <p>
            <DrawnBid {...bid} />
            <small>{about(table, bid.player, "bid-by")}</small>
          </p>
        </div>
      )}
      <div class="verdict counted">
        <p class="outcome">{outcomeWords(table, showdown).join(" ")}</p>
        <p>{verdictWords(table.rules.pieces, showdown)}</p>
      </div>
      <Cups table={table} showdown={showdown} aboutPaso={aboutPaso} />
    </div>
  );
}

function Cups({ table, showdown, aboutPaso }: Props & { aboutPaso: boolean }): JSX.Element {
  const players = table.view?.order.filter((player) => showdown.dice[player]?.length) ?? [];
  let counted = 0;
  const drawn = (player: number, die: number, place: number): JSX.Element => {
    const counts = !aboutPaso && countsFor(die, showdown.bid.face, showdown.wild);
    const lit = counts || (aboutPaso && player === showdown.paso);
    counted += Number(counts);
    return (
      <span key={place} class={lit ? "lifted lit" : "lifted"} style={{ "--nth": counted }}>
        <Die face={die} />
        {counts && <i>{counted}</i>}
      </span>
    );
  };
  return (
    <ul class="cups" style={{ "--most": Math.max(...showdown.dice.map((dice) => dice.length)) }}>
      {players.map((player) => {
        const dice = sorted(showdown.dice[player] ?? []);
        const change = showdown.changes[player] ?? 0;
        return (
          <li key={player} class={player === table.view?.player ? "mine" : undefined}>
            <Name>{table.players[player]?.name}</Name>
            <span class="dice" role="img" aria-label={facesWords(table.rules.pieces, dice)}>
              {dice.map((die, place) => drawn(player, die, place))}
              <Cup />
            </span>
            {change !== 0 && (
              <b class={`change counted ${change < 0 ? "loss" : "gain"}`}>
                {change < 0 ? `−${-change}` : `+${change}`}
                <Die face={null} />
              </b>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function PastRound({ table, showdown }: Props): JSX.Element {
  return (
    <>
      <Moves table={table} moves={showdown.moves} />
      <Showdown table={table} showdown={showdown} />
    </>
  );
}
