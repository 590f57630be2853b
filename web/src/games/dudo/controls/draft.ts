import { useEffect, useState } from "preact/hooks";
import type { MoveJson, ViewJson } from "../../../generated/games/dudo";
import { diceHidden } from "../../../preferences";
import { useAdvice } from "../coach/hints";
import { countsFor } from "../counting";
import type { DudoTable } from "../shapes";
import { useRefusals } from "./refusals";

/** The bid that a player is putting together. `showing` are places among their sorted dice. */
export interface Draft {
  face: number;
  quantity: number;
  /** The lowest of the quantities on offer. */
  from: number;
  showing: number[];
}

/** From the lowest up, as they rank in this round. */
export function facesInOrder(table: DudoTable): number[] {
  return table.aids?.faces ?? [];
}

export function handOf(table: DudoTable): number[] {
  const dice = table.view?.dice ?? [];
  return facesInOrder(table).flatMap((face) => dice.filter((die) => die === face));
}

export function draftOn(
  table: DudoTable,
  face: number,
  showing: number[] = [],
  wanted?: number,
): Draft {
  const least = table.view?.legal.raises[face] ?? 1;
  const quantity = wanted ?? table.aids?.openings[face] ?? least;
  return { face, quantity, from: Math.max(least, quantity - 2), showing };
}

function draftOf(table: DudoTable, { face = 0, quantity, show = [] }: MoveJson): Draft {
  const hand = handOf(table);
  const showing: number[] = [];
  for (const die of show)
    showing.push(hand.findIndex((held, place) => held === die && !showing.includes(place)));
  return draftOn(table, face, showing, quantity);
}

function firstFace(view: ViewJson, open: number[]): number | undefined {
  if (view.bid) return open.includes(view.bid.face) ? view.bid.face : open[0];
  // With the dice hidden, a suggestion made from them would give them away.
  const dice = diceHidden.value ? [] : (view.dice ?? []);
  const held = (face: number): number =>
    dice.filter((die) => countsFor(die, face, view.wild)).length;
  return open.sort((one, other) => held(other) - held(one))[0];
}

/** The draft for the position in view, or null if the player cannot bid. A hint's bid becomes it. */
export function useDraft(table: DudoTable, view: ViewJson): [Draft | null, (draft: Draft) => void] {
  const position = `${table.game} ${view.step}`;
  const [chosen, setChosen] = useState<{ position: string; draft: Draft }>();
  const choose = (draft: Draft): void => setChosen({ position, draft });
  const advised = useAdvice()?.move;
  useEffect(() => {
    if (advised?.type === "bid") choose(draftOf(table, advised));
  }, [advised]);
  const refusal = useRefusals();
  const face = firstFace(
    view,
    facesInOrder(table).filter((face) => !refusal(face)),
  );
  if (face === undefined) return [null, choose];
  return [chosen?.position === position ? chosen.draft : draftOn(table, face), choose];
}
