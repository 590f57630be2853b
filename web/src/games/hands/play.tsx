import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ViewJson } from "../../generated/games/hands";
import { announce, useRoundSounds } from "../../table/notices/alerts";
import { IdleDock, playsByHand } from "../../table/play/dock";
import { DrawCaption, useOpeningDraw } from "../../table/play/draws";
import { Trail } from "../../table/play/moves";
import { Stage } from "../../table/play/stage";
import { TurnLine } from "../../table/play/turn-line";
import { useShape } from "../../table/shape";
import { t } from "../../words";
import { Coach } from "./coach/coach";
import { Controls, Keys } from "./controls/controls";
import { useDraft } from "./controls/draft";
import { OwnCup } from "./controls/own-cup";
import { seatsOf } from "./felt/holdings";
import { RoundNotices, StandingClaim } from "./felt/middle";
import { HandRanking } from "./felt/ranking";
import { DrawnMove } from "./pieces/hand";
import { useHandTable } from "./shapes";
import { whoseTurn } from "./words/round";

/** A round of a hand game: where the cup is, what has been claimed, and the reader's moves. */
export function Play({ view }: { view: ViewJson }): JSX.Element {
  const { table } = useHandTable();
  const [draft, setDraft] = useDraft(view);
  const draw = useOpeningDraw(view, !view.last && !view.moves.length);
  const byHand = playsByHand(table);
  const far = useShape() === "far";
  useCupSounds(view);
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
            moves={view.moves.filter(({ type }) => type !== "accept")}
            drawn={(move) => <DrawnMove rules={table.rules} move={move} />}
          />
          {far && <HandRanking rules={table.rules} standing={view.claim?.hand} />}
          <Coach view={view} />
          {byHand && <Keys />}
        </>
      }
      own={byHand && <OwnCup view={view} draft={draft} onChange={setDraft} />}
      dock={
        byHand ? (
          <Controls view={view} draft={draft} onChange={setDraft} />
        ) : (
          <IdleDock out={t("out-of-lives")} />
        )
      }
    >
      {draw ? <DrawCaption draw={draw} /> : <StandingClaim view={view} />}
    </Stage>
  );
}

/** A knock as the cup is handed on, and a rattle whenever its dice are rolled. */
function useCupSounds({ moves, round, hands }: ViewJson): void {
  const { session, table } = useHandTable();
  const handedOn = moves.filter(({ type }) => type === "claim" || type === "pass");
  useRoundSounds(session, { round: `${table.game} ${round}`, moves: handedOn.length });
  useEffect(() => {
    const latest = moves.at(-1)?.type;
    if (latest === "accept") announce(session, hands === "mia" ? "deal" : "lift");
    if (latest === "reroll") announce(session, "deal");
  }, [moves.length]);
}
