import "../../../styles/showdown.css";
import "../styles/showdown.css";
import type { JSX } from "preact";
import { Lives } from "../../../components/lives";
import { Name } from "../../../components/name";
import { Die, sorted } from "../../../components/pieces/die";
import type { ShowdownJson } from "../../../generated/games/dudo";
import { PastMoves } from "../../../table/play/moves";
import { t } from "../../../words";
import { about } from "../../../words/players";
import { countsFor, heartsOf, isTamed, stakesOf } from "../counting";
import type { DudoCompany } from "../shapes";
import { facesWords } from "../words/moves";
import { outcomeWords, verdictWords } from "../words/showdown";
import { DrawnBid, DrawnMove } from "./moves";

interface Props {
  table: DudoCompany;
  showdown: ShowdownJson;
}

/** A past showdown at a glance: all its dice, counted against its bid, and what came of it. */
export function Reckoning({ table, showdown }: Props): JSX.Element {
  const aboutPaso = showdown.verdict.startsWith("paso");
  return (
    <div class="showdown past">
      <h2 class="call">
        <Name>{table.players[showdown.caller]?.name}</Name> <b>{t(showdown.call)}</b>
      </h2>
      {aboutPaso ? (
        <p class="special">{about(table, showdown.paso ?? 0, "paso-doubted")}</p>
      ) : (
        <AgainstTheBid table={table} showdown={showdown} />
      )}
      <div class="verdict">
        <p class="outcome">{outcomeWords(table, showdown).join(" ")}</p>
        <p>{verdictWords(table.rules.pieces, showdown)}</p>
      </div>
      <Cups table={table} showdown={showdown} aboutPaso={aboutPaso} />
    </div>
  );
}

export function sign({ count, bid }: ShowdownJson): string {
  return count < bid.quantity ? "<" : count > bid.quantity ? ">" : "=";
}

function AgainstTheBid({ table, showdown }: Props): JSX.Element {
  const { bid, count, wild } = showdown;
  const tamed = isTamed(table.rules, showdown) && bid.face !== 1;
  return (
    <div class="reckoning" aria-hidden="true">
      <DrawnBid quantity={count} face={bid.face} />
      <b>{sign(showdown)}</b>
      <DrawnBid {...bid} />
      <small>
        {t(wild && bid.face !== 1 ? "on-table.with-jokers" : "on-table")}
        {tamed && `, ${t("jokers-count.tamed")}`}
      </small>
      <small>{about(table, bid.player, "bid-by")}</small>
    </div>
  );
}

function Cups({ table, showdown, aboutPaso }: Props & { aboutPaso: boolean }): JSX.Element {
  const players = table.view?.order.filter((player) => showdown.dice[player]?.length) ?? [];
  const { had, changes } = stakesOf(showdown);
  let counted = 0;
  const drawn = (player: number, die: number, place: number): JSX.Element => {
    const counts = !aboutPaso && countsFor(die, showdown.bid.face, showdown.wild);
    const lit = counts || (aboutPaso && player === showdown.paso);
    counted += Number(counts);
    return (
      <span key={place} class={lit ? "lit" : undefined}>
        <Die face={die} />
        {counts && <i>{counted}</i>}
      </span>
    );
  };
  return (
    <ul class="cups" style={{ "--most": Math.max(...showdown.dice.map((dice) => dice.length)) }}>
      {players.map((player) => {
        const dice = sorted(showdown.dice[player] ?? []);
        const change = changes[player] ?? 0;
        return (
          <li key={player} class={player === table.view?.player ? "mine" : undefined}>
            <span class="owner">
              <Name>{table.players[player]?.name}</Name>
              {showdown.lives && (
                <Lives left={(had[player] ?? 0) + change} of={heartsOf(table.rules)} />
              )}
            </span>
            <span class="dice lifted" role="img" aria-label={facesWords(table.rules.pieces, dice)}>
              {dice.map((die, place) => drawn(player, die, place))}
            </span>
            {change !== 0 && (
              <b class={change < 0 ? "change loss" : "change gain"}>
                {change < 0 ? `−${-change}` : `+${change}`}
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
      <PastMoves
        table={table}
        moves={showdown.moves}
        drawn={(move) => <DrawnMove rules={table.rules} move={move} />}
      />
      <Reckoning table={table} showdown={showdown} />
    </>
  );
}
