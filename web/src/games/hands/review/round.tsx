import type { JSX } from "preact";
import { Lives } from "../../../components/lives";
import { Name } from "../../../components/name";
import type { Decision, ReviewedRound } from "../../../generated/games/hands";
import { Alternatives } from "../../../review/alternatives";
import { Marks } from "../../../review/marks";
import { capitalised, t } from "../../../words";
import { percent } from "../../../words/numbers";
import { Reckoning } from "../felt/reckoning";
import { type Ranking, rankOf } from "../ladder";
import { DrawnMove } from "../pieces/hand";
import { OpenCup } from "../pieces/open-cup";
import type { HandCompany } from "../shapes";
import { handWords } from "../words/hands";

const LIES = ["bluff", "forced-lie"];

interface Props {
  table: HandCompany;
  round: ReviewedRound;
  /** Everyone's, as the round began. */
  lives: number[];
}

/** Each move beside the cup as it then lay, and then how the round ended. */
export function OpenRound({ table, round, lives }: Props): JSX.Element {
  const { rules, players } = table;
  const row = (decision: Decision, place: number): JSX.Element => {
    const { event, move, cup, marks } = decision;
    const outcome = outcomeWords(decision);
    return (
      <li key={event}>
        {round.decisions[place - 1]?.move.player !== move.player && (
          <span class="who">
            <Name>{players[move.player]?.name}</Name>
            <Lives left={lives[move.player] ?? 0} of={rules.lives} />
          </span>
        )}
        <OpenCup rules={rules} cup={cup} back={move.dice} />
        <span class="move">
          <DrawnMove rules={rules} move={move} />
        </span>
        <p class="explained">
          <span class="judged">
            {outcome && <b>{outcome}</b>}
            <Marks marks={marks} fair={LIES} />
          </span>
          <small>{explained(rules, decision)}</small>
        </p>
        <Alternatives of={decision} />
      </li>
    );
  };
  return (
    <div class={`felt stack open-round with-cup of-${rules.hands}`}>
      {round.direction < 0 && <p class="special">{t("play-reversed")}</p>}
      <p class="columns" aria-hidden="true">
        <small>{t("hand-review-cup")}</small>
        <small>{t("hand-review-move")}</small>
      </p>
      <ol class="decisions">{round.decisions.map(row)}</ol>
      {round.showdown && <Reckoning table={table} showdown={round.showdown} />}
    </div>
  );
}

/** A false claim has its mark instead. */
function outcomeWords({ move, true: held }: Decision): string | null {
  if (move.type === "doubt") return t(held ? "hand-review-wrong" : "hand-review-right");
  if (move.type === "pass") return t(`hand-review-${held}`);
  return move.type === "claim" && held ? t("hand-review-true") : null;
}

function explained(rules: Ranking, { move, held, chance, aim }: Decision): string | null {
  if (move.hand) {
    const exactly = rankOf(rules, move.hand) === rankOf(rules, held);
    const hands = { hand: handWords(rules, move.hand), held: handWords(rules, held) };
    return t(exactly ? "hand-review-claims-held" : "hand-review-claims", hands);
  }
  if (chance === null) return null;
  const aiming = move.type === "accept" && rules.hands === "poker" ? "aim-if-true" : "aim";
  const key = `hand-review-${aim ? aiming : move.type}`;
  return `${capitalised(t(key, { chance: percent(chance), hand: handWords(rules, aim) }))}.`;
}
