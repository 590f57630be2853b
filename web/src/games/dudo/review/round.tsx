import type { JSX } from "preact";
import { Name } from "../../../components/name";
import { Dice, sorted } from "../../../components/pieces/die";
import type { Decision, ReviewedRound } from "../../../generated/games/dudo";
import { Alternatives } from "../../../review/alternatives";
import { Marks } from "../../../review/marks";
import { t } from "../../../words";
import { percent } from "../../../words/numbers";
import { DrawnMove } from "../felt/moves";
import { Reckoning } from "../felt/reckoning";
import type { DudoCompany } from "../shapes";

interface Props {
  table: DudoCompany;
  round: ReviewedRound;
}

/** Each move beside the dice that its player held, and then how the round ended. */
export function OpenRound({ table, round }: Props): JSX.Element {
  const cups = [...round.dice];
  const shown = round.dice.map((): number[] => []);
  const taming =
    round.wild &&
    table.rules.ones_tamed &&
    round.decisions.find(({ move }) => move.face === 1)?.event;
  const row = (decision: Decision): JSX.Element => {
    const { event, move, chance, marks, rolled } = decision;
    const { player } = move;
    const held = [...(shown[player] ?? []), ...sorted(cups[player] ?? [])];
    shown[player]?.push(...(move.show ?? []));
    if (rolled.length) cups[player] = rolled;
    return (
      <li key={event}>
        <span class="who">
          <Name>{table.players[player]?.name}</Name>
          <Dice faces={held} />
        </span>
        <span class="move">
          <DrawnMove rules={table.rules} move={{ ...move, show: undefined }} />
        </span>
        <span class="judged">
          {chance !== null && <b>{percent(chance)}</b>}
          {round.blind.includes(player) && <small>{t("review-screen.blind")}</small>}
          <Marks marks={marks} fair={["bluff"]} />
        </span>
        {(move.show || move.type === "reroll") && rolled.length > 0 && (
          <small class="explained">
            {move.show && (
              <>
                {t("review-screen.shows")} <Dice faces={move.show} />{" "}
              </>
            )}
            {t(move.show ? "review-screen.rest-rolled" : "review-screen.rolled")}{" "}
            <Dice faces={sorted(rolled)} />
          </small>
        )}
        {event === taming && <small class="explained">{t("ones-tamed")}</small>}
        {move.type === "pass" && table.rules.passing === "paso" && (
          <small class="explained">{t("paso-claims")}</small>
        )}
        <Alternatives of={decision} />
      </li>
    );
  };
  return (
    <div class="felt stack open-round">
      {round.palifico && <p class="special">{t("palifico-round")}</p>}
      <ol class="decisions">{round.decisions.map(row)}</ol>
      {round.showdown && <Reckoning table={table} showdown={round.showdown} />}
    </div>
  );
}
