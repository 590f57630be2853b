import type { JSX } from "preact";
import { IconButton } from "../../../components/icon";
import { Lives } from "../../../components/lives";
import { Die } from "../../../components/pieces/die";
import type { Rules, ViewJson } from "../../../generated/games/dudo";
import { diceHidden } from "../../../preferences";
import { diceCovered, HideButton, PeekButton } from "../../../table/play/cover";
import { OwnSeat } from "../../../table/play/own-seat";
import { t } from "../../../words";
import { countsFor, livesOf } from "../counting";
import { Counters } from "../felt/holdings";
import { useDudoTable } from "../shapes";
import { facesWords } from "../words/moves";
import { handOf } from "./draft";
import type { PickerProps } from "./pickers";
import { useRefusals } from "./refusals";

/** The reader's own dice. Those that count for the face in question light up. */
export function Hand({ view, draft, onChange }: PickerProps): JSX.Element {
  const { session, table } = useDudoTable();
  const refusal = useRefusals();
  const count = view.counts[view.player ?? -1] ?? 0;
  const shown = view.shown[view.player ?? -1] ?? [];
  const lives = livesOf(table.rules, view, view.player ?? -1);
  const dice = handOf(table);
  const covered = diceCovered.value;
  const mayShow = draft !== null && view.legal.can.includes("show");
  const face = draft?.face ?? view.bid?.face;
  const lit = (die: number): string =>
    face && countsFor(die, face, view.wild) ? "own lit" : "own";
  const words = (faces: number[]): string => facesWords(table.rules.pieces, faces);

  const toggle = (place: number): void => {
    if (!draft) return;
    const others = draft.showing.filter((other) => other !== place);
    const showing = others.length < draft.showing.length ? others : [...others, place];
    if (showing.length < dice.length) onChange({ ...draft, showing });
    else session.toast.post(t("refusal-show-keep-one"));
  };
  const cup = Array.from({ length: count - shown.length }, (_, place) => {
    const die = covered ? undefined : dice[place];
    if (!mayShow || diceHidden.value || !die) {
      return (
        <span key={place} class={die ? lit(die) : "own"}>
          <Die face={die ?? null} />
        </span>
      );
    }
    return (
      <button
        key={place}
        type="button"
        class={lit(die)}
        aria-label={t("show-die", { face: words([die]) })}
        aria-pressed={draft.showing.includes(place)}
        onClick={() => toggle(place)}
      >
        <Die face={die} />
      </button>
    );
  });

  const { reroll, show_and_reroll, pieces } = table.rules;
  const buttons = (
    <>
      <HideButton />
      {reroll && (
        <IconButton
          icon="again"
          label={t("reroll")}
          aria-keyshortcuts="R"
          {...session.unless(refusal("reroll"), () => session.move({ type: "reroll" }))}
        />
      )}
    </>
  );
  return (
    <OwnSeat
      counters={lives ? <Lives {...lives} /> : <Counters count={count} />}
      buttons={buttons}
      caption={caption(view, mayShow, pieces)}
      obvious={!(reroll || show_and_reroll || diceHidden.value) && view.dice !== null}
    >
      <div class="held" style={{ "--dice": count }}>
        {shown.map((die, place) => (
          <span
            key={place}
            class={`${lit(die)} open`}
            role="img"
            aria-label={t("open-die", { face: words([die]) })}
          >
            <Die face={die} />
          </span>
        ))}
        {/* A new key rolls the dice in again. */}
        <span class="in-cup" key={`${view.round} ${view.dice}`}>
          {cup}
        </span>
        {!covered && view.dice && <span class="unseen">{`${t("your-dice")}: ${words(dice)}`}</span>}
        {diceHidden.value && view.dice && <PeekButton />}
      </div>
    </OwnSeat>
  );
}

function caption(view: ViewJson, mayShow: boolean, pieces: Rules["pieces"]): string {
  if (view.phase === "choice") return t("your-dice.unrolled");
  if (!view.dice)
    return t(view.blind.includes(view.player ?? -1) ? "your-dice.blind" : "your-dice.recovered");
  if (diceHidden.value) return t(mayShow ? "your-dice.unhide-to-show" : "hold-to-peek");
  if (mayShow) return t("your-dice.tap-to-show");
  if (view.legal.can.includes("reroll")) return t("your-dice.may-reroll");
  return t(pieces === "banknotes" ? "your-dice.digits" : "your-dice");
}
