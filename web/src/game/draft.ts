import { useState } from "preact/hooks";
import { countsFor, sorted } from "../components/die";
import type { Rules, TableMessage, ViewJson } from "../generated/protocol";
import { diceHidden } from "../preferences";

/** The bid that a player is putting together. `showing` are places among their sorted dice. */
export interface Draft {
  face: number;
  quantity: number;
  /** The lowest of the quantities on offer. */
  from: number;
  showing: number[];
}

/** The faces as the buttons lie: ones come last wherever they are the top or the jokers. */
export function facesInOrder({ sides, ones, wild_ones }: Rules): number[] {
  const others = Array.from({ length: sides - 1 }, (_, index) => index + 2);
  return ones === "highest" || (wild_ones && ones !== "lowest") ? [...others, 1] : [1, ...others];
}

export function handOf(rules: Rules, view: ViewJson): number[] {
  return sorted(view.dice ?? [], rules.ones === "highest");
}

export function draftOn(table: TableMessage, face: number, showing: number[] = []): Draft {
  const least = table.view?.legal.raises[face] ?? 1;
  const quantity = table.aids?.openings[face] ?? least;
  return { face, quantity, from: Math.max(least, quantity - 2), showing };
}

function firstFace(table: TableMessage, view: ViewJson): number | undefined {
  const open = facesInOrder(table.rules).filter((face) => face in view.legal.raises);
  if (view.bid) return open.includes(view.bid.face) ? view.bid.face : open[0];
  // With the dice hidden, a suggestion made from them would give them away.
  const dice = diceHidden.value ? [] : (view.dice ?? []);
  const held = (face: number): number =>
    dice.filter((die) => countsFor(die, face, view.wild)).length;
  return open.sort((one, other) => held(other) - held(one))[0];
}

/** The draft for the position in view, or null if the player cannot bid. */
export function useDraft(
  table: TableMessage,
  view: ViewJson,
): [Draft | null, (draft: Draft) => void] {
  const position = `${table.game} ${view.step}`;
  const [chosen, setChosen] = useState<{ position: string; draft: Draft }>();
  const choose = (draft: Draft): void => setChosen({ position, draft });
  const face = table.paused ? undefined : firstFace(table, view);
  if (face === undefined) return [null, choose];
  return [chosen?.position === position ? chosen.draft : draftOn(table, face), choose];
}
