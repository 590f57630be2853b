import type { JSX } from "preact";
import { IconButton } from "../../../components/icon";
import { Die } from "../../../components/pieces/die";
import type { ViewJson } from "../../../generated/games/dudo";
import { useKeys } from "../../../table/play/keys";
import { t } from "../../../words";
import { totalDice } from "../counting";
import { useDudoTable } from "../shapes";
import { faceKey } from "../words/moves";
import { type Draft, draftOn, facesInOrder } from "./draft";
import { useRefusals } from "./refusals";

const FACES_IN_A_ROW = 7;
const QUANTITIES = 5;

export interface PickerProps {
  view: ViewJson;
  draft: Draft | null;
  onChange: (draft: Draft) => void;
}

export function FacePicker({ draft, onChange }: Omit<PickerProps, "view">): JSX.Element {
  const { session, table } = useDudoTable();
  const refusal = useRefusals();
  const { sides, pieces } = table.rules;
  const columns = sides > FACES_IN_A_ROW ? Math.ceil(sides / 2) : sides;
  return (
    <fieldset
      class={columns < sides ? "faces two-rows" : "faces"}
      aria-label={t("pick-face")}
      style={{ "--columns": columns }}
    >
      {facesInOrder(table).map((face) => (
        <label
          key={face}
          title={refusal(face) ?? undefined}
          onPointerUp={session.unless(refusal(face), () => {}).onClick}
        >
          <input
            type="radio"
            name="face"
            value={face}
            aria-label={t("faces", { face: faceKey(pieces, face) })}
            aria-keyshortcuts={face <= 10 ? `${face % 10}` : undefined}
            checked={face === draft?.face}
            disabled={refusal(face) !== null}
            onChange={() => onChange(draftOn(table, face, draft?.showing))}
          />
          <span>
            <Die face={face} />
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export function QuantityPicker({
  view,
  draft,
  onChange,
}: PickerProps & { draft: Draft }): JSX.Element {
  const { session, table } = useDudoTable();
  const face = faceKey(table.rules.pieces, draft.face);
  const least = view.legal.raises[draft.face] ?? 1;
  const most = totalDice(view);
  const { from } = draft;
  const turnTo = (first: number, quantity: number) => (): void =>
    onChange({ ...draft, from: Math.max(least, first), quantity });
  useKeys((key) => {
    const quantity = draft.quantity + (key === "+" ? 1 : key === "-" ? -1 : 0);
    if (quantity === draft.quantity || quantity < least || quantity > most) return false;
    turnTo(Math.min(quantity, Math.max(from, quantity - QUANTITIES + 1)), quantity)();
    return true;
  });
  return (
    <fieldset class="quantities numbers" aria-label={t("pick-quantity")} data-repeats>
      <IconButton
        icon="back"
        label={t("pick-quantity.fewer")}
        {...session.unless(
          from > least ? null : t("refusal-bid-too-low", { face, least }),
          turnTo(from - QUANTITIES, from - 1),
        )}
      />
      {Array.from({ length: QUANTITIES }, (_, place) => from + place).map((quantity) => (
        <label key={quantity} class={quantity > most ? "beyond" : undefined}>
          <input
            type="radio"
            name="quantity"
            value={quantity}
            checked={quantity === draft.quantity}
            disabled={quantity > most}
            onChange={() => onChange({ ...draft, quantity })}
          />
          <span>{quantity}</span>
        </label>
      ))}
      <IconButton
        icon="on"
        label={t("pick-quantity.more")}
        {...session.unless(
          from + QUANTITIES <= most ? null : t("refusal-no-such-quantity", { total: most }),
          turnTo(from + QUANTITIES, from + QUANTITIES),
        )}
      />
    </fieldset>
  );
}
