import type { JSX } from "preact";
import { t } from "../../../words";
import type { Ranking } from "../ladder";
import { type CupState, mayReroll } from "./state";

/** What a button of the cup asks for. */
export type Action =
  | "roll"
  | "pick"
  | "keep"
  | "reroll"
  | "show"
  | "hand-on"
  | "lift"
  | "take"
  | "pass"
  | "concede"
  | "order";

interface Props {
  cup: CupState;
  rules: Ranking;
  /** The places of the dice to re-roll, while they are being picked. */
  picked: number[] | null;
  /** What is waiting for its second tap. */
  asked: Action | null;
  onTap: (action: Action) => void;
}

export function Controls({ cup, rules, picked, asked, onTap }: Props): JSX.Element {
  const button = (action: Action, look = "", usable = true): JSX.Element => (
    <button
      key={action}
      type="button"
      class={action === asked ? `${look} asked` : look}
      disabled={!usable}
      onClick={() => onTap(action)}
    >
      {t(`cup-action.${action}`, { count: picked?.length ?? 0 })}
    </button>
  );
  const rows = (): [JSX.Element[], JSX.Element[]] => {
    if (picked) return [[button("keep")], [button("reroll", "primary", picked.length > 0)]];
    if (cup.phase === "handed") {
      return [
        [button("pass"), button("concede")],
        [button("lift", "second"), button("take", "primary")],
      ];
    }
    if (cup.phase !== "held") return [[], [button("roll", "primary")]];
    // Whatever the dice are, since neighbours see the buttons.
    const special = rules.specials ? [button("show")] : [];
    const lesser = rules.hands === "poker" ? [button("pick", "", mayReroll(cup, rules))] : special;
    return [lesser, [button("hand-on", "primary")]];
  };
  const [lesser, main] = rows();
  return (
    <>
      <div class="cup-row">
        <button type="button" onClick={() => onTap("order")}>
          {t(lesser.length ? "hand-order.button" : "hand-order")}
        </button>
        {lesser}
      </div>
      <div class="cup-row">{main}</div>
    </>
  );
}
