import type { JSX } from "preact";
import { Lives } from "../../../components/lives";
import type { ViewJson } from "../../../generated/games/hands";
import { diceHidden } from "../../../preferences";
import { diceCovered, HideButton, PeekButton } from "../../../table/play/cover";
import { OwnSeat } from "../../../table/play/own-seat";
import { capitalised, t } from "../../../words";
import { chanceWords } from "../coach/hints";
import { TravellingCup } from "../felt/cup";
import { type HandTable, useHandTable } from "../shapes";
import { handWords } from "../words/hands";
import { type DraftProps, heldAt, ownDice } from "./draft";
import { DiceTray } from "./tray";

/** The reader's place: the cup, shut or open, or else the dice that they last saw in it. */
export function OwnCup({ view, draft, onChange }: DraftProps): JSX.Element {
  const { table } = useHandTable();
  const here = view.turn === view.player;
  const open = here && view.phase === "claim";
  const mayPick = draft !== null && view.legal.can.includes("reroll") && !diceHidden.value;
  const own = view.moves.filter(({ player, type }) => player === view.player && type !== "claim");
  const tray = (
    <DiceTray
      rules={table.rules}
      dice={view.dice && !diceCovered.value ? ownDice(view) : null}
      picked={draft?.picked}
      onPick={mayPick ? (picked) => onChange({ ...draft, picked }) : undefined}
      roll={`${view.round} ${own.length}`}
    >
      {diceHidden.value && view.dice && <PeekButton />}
    </DiceTray>
  );
  return (
    <OwnSeat
      counters={<Lives left={view.lives[view.player ?? -1] ?? 0} of={table.rules.lives} />}
      buttons={<HideButton />}
      caption={chanceWords(table, view, draft) ?? (open ? inTheCup(table, view) : elsewhere(view))}
      obvious={false}
      bare={!open}
    >
      {(open || (!here && view.dice)) && tray}
      {here && <TravellingCup />}
    </OwnSeat>
  );
}

function elsewhere({ turn, player, dice }: ViewJson): string {
  return t(turn === player ? "own-cup.shut" : dice ? "own-cup.handed-on" : "own-cup.away");
}

function inTheCup(table: HandTable, { dice, legal }: ViewJson): string {
  const mayReroll = legal.can.includes("reroll");
  if (!dice) return t("own-cup.unseen");
  if (diceHidden.value) return t(mayReroll ? "own-cup.unhide" : "hold-to-peek");
  if (mayReroll) return t("own-cup.tap");
  if (table.rules.hands === "mia") return t("own-cup.secret");
  return capitalised(handWords(table.rules, heldAt(table)));
}
