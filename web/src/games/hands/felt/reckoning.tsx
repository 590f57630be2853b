import "../../../styles/showdown.css";
import "../styles/showdown.css";
import type { JSX } from "preact";
import { Name } from "../../../components/name";
import { Die } from "../../../components/pieces/die";
import type { ShowdownJson } from "../../../generated/games/hands";
import { PastMoves } from "../../../table/play/moves";
import { t } from "../../../words";
import { about } from "../../../words/players";
import { handIn, laidOut, type Ranking } from "../ladder";
import { DrawnHand, DrawnMove } from "../pieces/hand";
import type { HandCompany } from "../shapes";
import { diceWords, handWords } from "../words/hands";
import { outcomeWords, verdictWords } from "../words/showdown";

interface Props {
  table: HandCompany;
  showdown: ShowdownJson;
}

/** What a lifted cup held. Dice outside its hand are dimmed. */
export function CupsDice({ rules, dice }: { rules: Ranking; dice: number[] }): JSX.Element {
  const hand = handIn(rules, dice);
  return (
    <span class="cups-dice" role="img" aria-label={diceWords(rules, laidOut(dice))}>
      {laidOut(dice).map((face, place) => (
        <span key={place} class={hand?.includes(face) ? "" : "loose"} style={{ "--place": place }}>
          <Die face={face} />
        </span>
      ))}
    </span>
  );
}

/** The claim that was doubted or conceded, and whose it was. */
export function DoubtedClaim({ table, showdown: { claim, call } }: Props): JSX.Element | null {
  if (!claim || call === "show") return null;
  return (
    <small class="doubted">
      {about(table, claim.player, "claim-by")}{" "}
      <span role="img" aria-label={handWords(table.rules, claim.hand)}>
        <DrawnHand hand={claim.hand} />
      </span>
    </small>
  );
}

/** How a past round ended, at a glance. */
export function Reckoning({ table, showdown }: Props): JSX.Element {
  return (
    <div class="showdown past">
      <h2 class="call">
        <Name>{table.players[showdown.caller]?.name}</Name> <b>{t(`hand-call.${showdown.call}`)}</b>
      </h2>
      {showdown.dice && <CupsDice rules={table.rules} dice={showdown.dice} />}
      <DoubtedClaim table={table} showdown={showdown} />
      <div class="verdict">
        <p class="outcome">{outcomeWords(table, showdown).join(" ")}</p>
        <p>{verdictWords(table.rules, showdown)}</p>
      </div>
    </div>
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
