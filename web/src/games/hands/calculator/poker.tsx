import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { stored } from "../../../browser/storage";
import { Bar } from "../../../calculator/bar";
import { DiceEntry } from "../../../calculator/dice-entry";
import type { OddsAnswer } from "../../../generated/games/hands";
import { useAnswer } from "../../../hooks/answer";
import { t } from "../../../words";
import { percent } from "../../../words/numbers";
import { ClaimPicker } from "../controls/picker";
import {
  diceInCup,
  FACES,
  type Hand,
  handIn,
  isTop,
  ladderOf,
  laidOut,
  type Ranking,
  rankOf,
  shapesOf,
} from "../ladder";
import { OpenCup } from "../pieces/open-cup";
import { handWords } from "../words/hands";
import { askOdds } from "./asking";

const POKER: Ranking = { hands: "poker", specials: false };
const BEST_FEW = 5;

interface Question {
  claim: Hand;
  cup: number[];
}

type Answered = Question & OddsAnswer;

const entered = stored<Question>("poker-calculator", { claim: [4, 4, 4], cup: [] });

function enter(changes: Partial<Question>): void {
  entered.value = { ...entered.value, ...changes };
}

export function PokerOdds(): JSX.Element {
  const { claim, cup } = entered.value;
  const full = cup.length === diceInCup(POKER);
  const asked = { claim, cup: full ? cup : [] };
  const { answer, status, outdated } = useAnswer(
    async () => ({ ...asked, ...(await askOdds({ hands: "poker", ...asked })) }),
    [asked],
  );
  const held = full ? handIn(POKER, cup) : null;
  const look = outdated ? "stack outdated" : "stack";
  return (
    <>
      <section class="card calculator" data-repeats>
        <h2>{t("poker-odds.claim", { hand: handWords(POKER, claim) })}</h2>
        <div class="stack claim-to-beat">
          <ClaimPicker
            rules={POKER}
            least={ladderOf(POKER)[0]?.hand ?? null}
            held={null}
            value={claim}
            onChange={(claim) => enter({ claim })}
          />
        </div>
        {status}
        <div class={look} role="status">
          {answer && <OfTheClaim odds={answer} />}
        </div>
      </section>
      <section class="card calculator" data-repeats>
        <h2>{t("poker-odds.rerolls")}</h2>
        <DiceEntry
          legend={t("poker-odds.add")}
          faces={FACES}
          dice={cup}
          most={diceInCup(POKER)}
          lit={(die) => held?.includes(die) ?? false}
          onChange={(dice) => enter({ cup: laidOut(dice) })}
        />
        {full && answer?.cup.length ? (
          <div class={look}>
            <Rerolls odds={answer} />
          </div>
        ) : null}
      </section>
      {answer && <ByKind odds={answer} />}
    </>
  );
}

function OfTheClaim({ odds }: { odds: Answered }): JSX.Element {
  const rank = rankOf(POKER, odds.claim);
  return (
    <dl class="figures">
      {(["at_least", "with_reroll", "from_hand"] as const).map((figure) => (
        <div key={figure}>
          <dt>{t(`poker-odds.${figure}`)}</dt>
          <dd>
            <Bar chance={odds[figure][rank] ?? 0} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Rerolls({ odds: { claim, cup, rerolls } }: { odds: Answered }): JSX.Element {
  const [all, setAll] = useState(false);
  if (isTop(POKER, claim)) return <p class="expected">{t("poker-odds.unbeatable")}</p>;
  const held = handIn(POKER, cup);
  const enough = rankOf(POKER, held) > rankOf(POKER, claim);
  const hand = handWords(POKER, held);
  const improves = enough && !isTop(POKER, held);
  return (
    <>
      <p class="expected" role="status">
        {t(enough ? "poker-odds.enough" : "poker-odds.short", { hand })}
      </p>
      <table class="odds-chart">
        <thead>
          <tr>
            <th scope="col">{t("poker-odds.put-back")}</th>
            <th scope="col">{t("poker-odds.beats")}</th>
            {improves && <th scope="col">{t("poker-odds.improves")}</th>}
          </tr>
        </thead>
        <tbody>
          {rerolls.slice(0, all ? undefined : BEST_FEW).map(({ dice, chance, enough }) => (
            <tr key={dice.join("")}>
              <th scope="row">
                <OpenCup rules={POKER} cup={cup} back={dice} />
              </th>
              <td>
                <Bar chance={enough} />
              </td>
              {improves && <td>{percent(chance)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {rerolls.length > BEST_FEW && (
        <button type="button" class="quiet" onClick={() => setAll(!all)}>
          {t(all ? "poker-odds.best-few" : "poker-odds.all", { count: rerolls.length })}
        </button>
      )}
    </>
  );
}

function ByKind({ odds }: { odds: OddsAnswer }): JSX.Element {
  return (
    <section class="card by-kind">
      <h2 id="by-kind">{t("poker-odds.kinds")}</h2>
      <table class="odds-chart" aria-labelledby="by-kind">
        <thead>
          <tr>
            <th scope="col">{t("poker-odds.kind")}</th>
            <th scope="col">{t("poker-odds.kind-rerolled")}</th>
            <th scope="col">{t("poker-odds.kind-rolled")}</th>
          </tr>
        </thead>
        <tbody>
          {shapesOf(POKER).map((shape) => {
            const rank = ladderOf(POKER).findIndex((rung) => rung.shape === shape);
            return (
              <tr key={shape}>
                <th scope="row">{t(`hand-shape.${shape}`)}</th>
                <td>
                  <Bar chance={odds.with_reroll[rank] ?? 0} />
                </td>
                <td>{percent(odds.at_least[rank] ?? 0)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}
