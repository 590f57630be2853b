import type { JSX } from "preact";
import type { ViewJson } from "../../generated/games/dudo";
import { useRoundSounds } from "../../table/notices/alerts";
import { IdleDock, playsByHand } from "../../table/play/dock";
import { DrawCaption, useOpeningDraw } from "../../table/play/draws";
import { Trail } from "../../table/play/moves";
import { Stage } from "../../table/play/stage";
import { TurnLine } from "../../table/play/turn-line";
import { t } from "../../words";
import { Coach } from "./coach/coach";
import { Controls, Keys } from "./controls/controls";
import { useDraft } from "./controls/draft";
import { Hand } from "./controls/hand";
import { seatsOf } from "./felt/holdings";
import { OpenDice, RoundNotices, StandingBid } from "./felt/middle";
import { DrawnMove } from "./felt/moves";
import { useDudoTable } from "./shapes";
import { whoseTurn } from "./words/round";

/** A round of Dudo: who sits at the table, what has been said, and the reader's dice and moves. */
export function Play({ view }: { view: ViewJson }): JSX.Element {
  const { session, table } = useDudoTable();
  const [draft, setDraft] = useDraft(table, view);
  const draw = useOpeningDraw(view, !view.last && !view.bid);
  const byHand = playsByHand(table);
  useRoundSounds(session, {
    round: view.phase === "bidding" ? `${table.game} ${view.round}` : null,
    moves: view.moves.filter((move) => move.type !== "palifico").length,
    opening: view.palifico ? "palifico" : undefined,
  });
  return (
    <Stage
      table={table}
      turn={view.turn}
      {...seatsOf(table, view, draw)}
      notices={<RoundNotices view={view} />}
      turnLine={<TurnLine words={whoseTurn(table)} />}
      aside={
        <>
          <Trail
            moves={view.moves}
            drawn={(move) => <DrawnMove rules={table.rules} move={move} />}
          />
          <Coach view={view} />
          {byHand && <Keys />}
        </>
      }
      own={byHand && <Hand view={view} draft={draft} onChange={setDraft} />}
      dock={
        byHand ? (
          <Controls view={view} draft={draft} onChange={setDraft} />
        ) : (
          <IdleDock out={t(view.lives ? "out-of-lives" : "out-of-dice")} />
        )
      }
    >
      {draw ? <DrawCaption draw={draw} /> : <StandingBid view={view} />}
      <OpenDice view={view} />
    </Stage>
  );
}
