import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ViewJson } from "../generated/protocol";
import type { Reveal } from "../table/reveals";
import { useTable } from "../table/session";
import { t } from "../words";
import { adviceAt, Suggested } from "./hints";
import { isLesson, lessonWords } from "./lesson";
import { learn, type Tip, tipAtShowdown, tipInPlay } from "./tips";

/** One voice at a time: a hint that was asked for, or else the lesson, or else a new rule. */
export function Coach({ view }: { view: ViewJson }): JSX.Element {
  const { session, table } = useTable();
  const playing = Boolean(view.counts[view.player ?? -1]);
  const advised = adviceAt(session, table) !== null;
  const lesson = playing && isLesson(table, view.round);
  const tip = playing && !advised && !lesson ? tipInPlay(table, view) : undefined;
  useLearningByDoing(tip, session.outbox.moveAt(table) !== undefined);
  return (
    <div class="coach" role="status">
      {advised ? (
        <Suggested />
      ) : lesson ? (
        <p class="speech lesson">{lessonWords(table, view)}</p>
      ) : (
        tip && <TipBubble key={tip.id} tip={tip} />
      )}
    </div>
  );
}

/** A tip that was in sight when the reader made a move has had its turn. */
function useLearningByDoing(tip: Tip | undefined, moving: boolean): void {
  const inSight = useRef(tip);
  if (!moving) inSight.current = tip;
  useLayoutEffect(() => {
    if (moving && inSight.current) learn(inSight.current.id);
  }, [moving]);
}

export function ShowdownCoach({ reveal }: { reveal: Reveal }): JSX.Element | null {
  const { table, showdown } = reveal;
  if (table.view?.player === null) return null;
  if (isLesson(table, showdown.round)) return <p class="speech lesson">{t("lesson.showdown")}</p>;
  const tip = tipAtShowdown(table, showdown);
  return tip ? <TipBubble key={tip.id} tip={tip} /> : null;
}

function TipBubble({ tip }: { tip: Tip }): JSX.Element {
  return (
    <p class="speech tip">
      <button type="button" onClick={() => learn(tip.id)}>
        {t("tip.got-it")}
      </button>
      <span>{tip.text}</span>
    </p>
  );
}
