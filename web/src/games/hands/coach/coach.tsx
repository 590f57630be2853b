import type { JSX } from "preact";
import type { ViewJson } from "../../../generated/games/hands";
import { isIn } from "../../../table/members";
import { UnlessMistaken } from "../../../table/play/second-look";
import { TipBubble, useLearningByDoing } from "../../../table/play/tips";
import { cramped } from "../../../table/shape";
import type { Ended } from "../../kind";
import { type HandShapes, useHandTable } from "../shapes";
import { moveNotice } from "../words/round";
import { Suggested } from "./hints";
import { isHandLesson, lessonAtShowdown, lessonWords } from "./lesson";
import { tipInPlay } from "./tips";

/** One voice at a time: a hint that was asked for, or else the lesson, a mistake or a new rule. */
export function Coach({ view }: { view: ViewJson }): JSX.Element {
  const { session, table, advice } = useHandTable();
  const noRoom = cramped.value && moveNotice(table, view) !== null;
  const wanted = isIn(view, view.player) && advice === null;
  const lesson = wanted && isHandLesson(table, view.round);
  const tip = wanted && !lesson && !noRoom ? tipInPlay(table.rules, view) : undefined;
  useLearningByDoing(tip, session.outbox.moveAt(table) !== undefined);
  return (
    <div class="coach" role="status">
      {advice ? (
        <Suggested />
      ) : lesson ? (
        <p class="speech lesson">{lessonWords(table, view)}</p>
      ) : (
        !noRoom && <UnlessMistaken>{tip && <TipBubble key={tip.id} tip={tip} />}</UnlessMistaken>
      )}
    </div>
  );
}

export function ShowdownCoach({ table, showdown }: Ended<HandShapes>): JSX.Element | null {
  if (table.view?.player === null || !isHandLesson(table, showdown.round)) return null;
  return <p class="speech lesson">{lessonAtShowdown(table, showdown)}</p>;
}
