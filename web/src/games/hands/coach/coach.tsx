import type { JSX } from "preact";
import type { ViewJson } from "../../../generated/games/hands";
import { isIn } from "../../../table/members";
import { TipBubble, useLearningByDoing } from "../../../table/play/tips";
import { cramped } from "../../../table/shape";
import { useHandTable } from "../shapes";
import { moveNotice } from "../words/round";
import { tipInPlay } from "./tips";

/** One voice at a time: a hint that was asked for, or else a new rule. */
export function Coach({ view }: { view: ViewJson }): JSX.Element {
  const { session, table, advice } = useHandTable();
  const noRoom = cramped.value && moveNotice(table, view) !== null;
  const wanted = isIn(view, view.player) && advice === null && !noRoom;
  const tip = wanted ? tipInPlay(table.rules, view) : undefined;
  useLearningByDoing(tip, session.outbox.moveAt(table) !== undefined);
  return (
    <div class="coach" role="status">
      {tip && <TipBubble key={tip.id} tip={tip} />}
    </div>
  );
}
