import { useEffect, useState } from "preact/hooks";
import type { Advice, MoveJson, ViewJson } from "../../../generated/games/hands";
import { diceCovered } from "../../../table/play/cover";
import { useMoveOnItsWay } from "../../../table/play/moves";
import { type Hand, laidOut, placesOf } from "../ladder";
import { type HandTable, type Move, useHandTable } from "../shapes";

/** What the cup's holder is putting together: a claim, or a re-roll of the dice at some places. */
export interface Draft {
  hand: Hand;
  picked: number[];
}

export interface DraftProps {
  view: ViewJson;
  draft: Draft | null;
  onChange: (draft: Draft) => void;
}

export function ownDice(view: ViewJson): number[] {
  return laidOut(view.dice ?? []);
}

/** The hand in the reader's cup, but only while its dice are in sight. */
export function heldAt(table: HandTable): Hand | null {
  return diceCovered.value ? null : (table.aids?.held ?? null);
}

/** What the strongest bot would do, on the same terms. */
export function useAdvice(): Advice | null {
  const { advice } = useHandTable();
  return diceCovered.value ? null : advice;
}

export function moveOf(view: ViewJson, { hand, picked }: Draft): Move {
  const dice = ownDice(view).filter((_, place) => picked.includes(place));
  return dice.length ? { type: "reroll", dice } : { type: "claim", hand };
}

function draftOf(view: ViewJson, least: Hand, { hand = least, dice = [] }: MoveJson): Draft {
  return { hand, picked: placesOf(dice, ownDice(view)) };
}

/** The draft for the position in view, or null if the player cannot claim. A hint becomes it. */
export function useDraft(view: ViewJson): [Draft | null, (draft: Draft) => void] {
  const { table } = useHandTable();
  const position = `${table.game} ${view.step}`;
  const [chosen, setChosen] = useState<{ position: string; draft: Draft }>();
  const choose = (draft: Draft): void => setChosen({ position, draft });
  const { least } = view.legal;
  const advised = useAdvice()?.move;
  useEffect(() => {
    if (advised && least) choose(draftOf(view, least, advised));
  }, [advised]);
  const sent = useMoveOnItsWay();
  if (!least || sent || table.paused) return [null, choose];
  return [chosen?.position === position ? chosen.draft : { hand: least, picked: [] }, choose];
}
