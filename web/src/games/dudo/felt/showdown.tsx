import type { JSX } from "preact";
import { sorted } from "../../../components/pieces/die";
import type { ShowdownJson } from "../../../generated/games/dudo";
import { Count } from "../../../table/reveal/count";
import { type Lifted, Lifting } from "../../../table/reveal/lifting";
import { t } from "../../../words";
import { about } from "../../../words/players";
import type { Ended } from "../../kind";
import { countsFor, heartsOf, isTamed, stakesOf } from "../counting";
import { type DudoShapes, useDudoTable } from "../shapes";
import { countWords } from "../words/moves";
import { outcomeWords, verdictWords } from "../words/showdown";
import { DrawnBid } from "./moves";
import { sign } from "./reckoning";

/** The cups lift, and the dice that count for the bid fly to the middle of the table. */
export function Showdown({ table, showdown }: Ended<DudoShapes>): JSX.Element {
  const { bid, call, caller, verdict, wild } = showdown;
  const told = useDudoTable().session.reveals.told.value;
  const { pieces } = table.rules;
  const paso = verdict.startsWith("paso") ? showdown.paso : null;
  const claimant = paso ?? bid.player;
  const { had, changes } = stakesOf(showdown);
  const players = showdown.dice.map((dice, player): Lifted => {
    const counts = (face: number): boolean => paso === null && countsFor(face, bid.face, wild);
    return {
      dice: sorted(dice).map((face) => ({
        face,
        counts: counts(face),
        lit: counts(face) || player === paso,
      })),
      had: had[player] ?? 0,
      hadWords: countWords(pieces, dice.length),
      change: changes[player] ?? 0,
    };
  });
  const lastDie = [caller, claimant].some((player) => had[player] === 1);
  const suspense = showdown.lives
    ? "last-die.lives"
    : pieces === "banknotes"
      ? "last-die.digit"
      : "last-die";
  const count = (counted: number): JSX.Element =>
    paso === null ? (
      <>
        <div class="tally" aria-hidden="true">
          <b class="catcher">{counted}</b>
          <b>{told ? sign(showdown) : "/"}</b>
          <DrawnBid {...bid} />
        </div>
        <p class="progress">{told ? t(`settled.${verdict}`) : progress(showdown, counted)}</p>
        <small>
          {about(table, bid.player, "bid-by")}
          {wild && bid.face !== 1 && `, ${t("jokers-count")}`}
          {isTamed(table.rules, showdown) && bid.face !== 1 && `, ${t("jokers-count.tamed")}`}
        </small>
      </>
    ) : (
      <p class="special">{about(table, paso, "paso-doubted")}</p>
    );
  return (
    <Lifting
      table={table}
      players={players}
      call={{ player: caller, words: t(call), cue: call }}
      claimant={claimant}
      lives={showdown.lives ? heartsOf(table.rules) : undefined}
      suspense={lastDie ? t(suspense) : undefined}
      moment={verdict === "calza-right" ? { words: t("spot-on"), cue: "exact" } : undefined}
      outcome={outcomeWords(table, showdown).join(" ")}
      reason={verdictWords(pieces, showdown)}
    >
      {(script) => (
        <Count script={script} goal={bid.quantity}>
          {count}
        </Count>
      )}
    </Lifting>
  );
}

function progress({ bid, call }: ShowdownJson, counted: number): string {
  const quantity = bid.quantity - counted;
  if (quantity > 0) return t("needs-more", { quantity });
  return t(
    call === "doubt" ? "needs-more.none" : quantity ? "needs-more.over" : "needs-more.exact",
  );
}
