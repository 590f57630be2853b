import "../styles/result.css";
import "./past.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Face } from "../components/faces/face";
import { Icon } from "../components/icon";
import { Name } from "../components/name";
import type { PastGame } from "../generated/protocol";
import { Crown } from "../table/result/podium";
import { t } from "../words";
import { playerIn } from "./played";
import { gameName, hadRealDice, lengthWords, noWinnerWords } from "./words";

interface Props {
  game: PastGame;
  /** Its time, and its day too unless a heading gives that. */
  when: string;
  openAtFirst: boolean;
  /** What follows the places. */
  children?: ComponentChildren;
}

/** Who won a game and how the reader did. It opens to show everyone's place. */
export function GameInBrief({ game, when, openAtFirst, children }: Props): JSX.Element {
  const [open, setOpen] = useState(openAtFirst);
  const reader = playerIn(game.id) ?? undefined;
  const place = reader === undefined ? null : game.places[reader];
  const winner = game.players[game.places.indexOf(1)];
  const facts = [when, gameName(game), hadRealDice(game) && t("past-real-dice"), lengthWords(game)];
  return (
    <details class="past-game" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span class="victor">{winner ? <Face of={winner} /> : <Icon icon="more" />}</span>
        <span>
          {winner ? (
            <b>
              <span class="wins" role="img" aria-label={t("past-winner")}>
                <Crown />
              </span>
              <Name>{winner.name}</Name>
            </b>
          ) : (
            <b>{noWinnerWords(game)}</b>
          )}
          <small>{facts.filter(Boolean).join(" · ")}</small>
          {place && (
            <small class="wins">
              {t(place === 1 ? "past-own-place.first" : "past-own-place", {
                place,
                of: game.players.length,
              })}
            </small>
          )}
        </span>
        <Icon icon="on" />
      </summary>
      {open && (
        <div class="stack">
          <AllPlaces game={game} reader={reader} />
          {children}
        </div>
      )}
    </details>
  );
}

function AllPlaces({ game, reader }: { game: PastGame; reader?: number }): JSX.Element {
  const placed = game.players.map((each, player) => ({ each, player, place: game.places[player] }));
  placed.sort((one, other) => (one.place ?? 0) - (other.place ?? 0));
  return (
    <ol class="places">
      {placed.map(({ each, player, place }) => (
        <li key={player} class={player === reader ? "mine" : undefined}>
          <b>{place ?? "–"}</b>
          <Face of={each} />
          <Name>{each.name}</Name>
        </li>
      ))}
    </ol>
  );
}
