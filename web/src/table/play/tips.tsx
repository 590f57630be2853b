import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { stored } from "../../browser/storage";
import { t } from "../../words";

/** A rule in a sentence or two. The same rule with another value is another tip. */
export interface Tip {
  id: string;
  text: string;
}

export const tipsWanted = stored("tips", true);
const learned = stored<string[]>("learned", []);

export function learn(...ids: string[]): void {
  learned.value = [...new Set([...learned.peek(), ...ids])];
}

/** Asking for tips again starts them afresh. */
export function wantTips(wanted: boolean): void {
  tipsWanted.value = wanted;
  if (wanted) learned.value = [];
}

export function firstUnknown(tips: Tip[]): Tip | undefined {
  return tips.find(({ id }) => tipsWanted.value && id && !learned.value.includes(id));
}

/** A tip that was in sight when the reader made a move has had its turn. */
export function useLearningByDoing(tip: Tip | undefined, moving: boolean): void {
  const inSight = useRef(tip);
  if (!moving) inSight.current = tip;
  useLayoutEffect(() => {
    if (moving && inSight.current) learn(inSight.current.id);
  }, [moving]);
}

export function TipBubble({ tip }: { tip: Tip }): JSX.Element {
  return (
    <p class="speech tip">
      <button type="button" onClick={() => learn(tip.id)}>
        {t("tip.got-it")}
      </button>
      <span>{tip.text}</span>
    </p>
  );
}
