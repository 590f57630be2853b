import type { JSX } from "preact";
import type { ViewJson } from "../../../generated/games/dudo";
import { isIn } from "../../../table/members";
import { isLesson } from "../../../table/play/lesson";
import { UnlessMistaken } from "../../../table/play/second-look";
import { TipBubble, useLearningByDoing } from "../../../table/play/tips";
import { cramped } from "../../../table/shape";
import { t } from "../../../words";
import type { Ended } from "../../kind";
import { type DudoShapes, useDudoTable } from "../shapes";
import { roundNotices } from "../words/round";
import { Suggested } from "./hints";
import { lessonWords } from "./lesson";
import { tipAtShowdown, tipInPlay } from "./tips";

/** One voice at a time: a hint that was asked for, or else the lesson, a mistake or a new rule. */
export function Coach({ view }: { view: ViewJson }): JSX.Element {
  const { session, table, advice } = useDudoTable();
  const playing = isIn(view, view.player);
  const advised = advice !== null;
  const lesson = playing && isLesson(table, view.round);
  const noRoom = cramped.value && roundNotices(table).length > 0;
  const tip = playing && !advised && !lesson && !noRoom ? tipInPlay(table, view) : undefined;
  useLearningByDoing(tip, session.outbox.moveAt(table) !== undefined);
  return (
    <div class="coach" role="status">
      {advised ? (
        <Suggested />
      ) : lesson ? (
        <p class="speech lesson">{lessonWords(table, view)}</p>
      ) : (
        !noRoom && <UnlessMistaken>{tip && <TipBubble key={tip.id} tip={tip} />}</UnlessMistaken>
      )}
    </div>
  );
}

export function ShowdownCoach({ table, showdown }: Ended<DudoShapes>): JSX.Element | null {
  const told = useDudoTable().session.reveals.told.value;
  if (table.view?.player === null) return null;
  if (isLesson(table, showdown.round)) return <p class="speech lesson">{t("lesson.showdown")}</p>;
  const tip = tipAtShowdown(table, showdown, told);
  return tip ? <TipBubble key={tip.id} tip={tip} /> : null;
}
