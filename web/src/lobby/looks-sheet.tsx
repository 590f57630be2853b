import "./looks-sheet.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { COLOUR_NAMES, COLOURS } from "../components/faces/colours";
import { Face } from "../components/faces/face";
import { PEOPLES_FACES, type PersonFace } from "../components/faces/people";
import { Problem } from "../components/problem";
import { Sheet } from "../components/sheet";
import type { MemberView } from "../generated/protocol";
import { myLooks, myName } from "../preferences";
import { useTable } from "../table/context";
import { members } from "../table/members";
import { tokenAt } from "../table/tokens/kept";
import { isolated, t } from "../words";
import { NameForm } from "./name-form";

/** The reader's own name, face and colour. */
export function LooksSheet({
  own,
  onClose,
}: {
  own: MemberView;
  onClose: () => void;
}): JSX.Element {
  const { session, table } = useTable();
  const [name, setName] = useState(own.name);
  const [face, setFace] = useState(own.face as PersonFace);
  const [colour, setColour] = useState(own.colour);
  const others = members(table).filter((member) => member.id !== own.id);
  const taken = others.some((other) => other.face === face && other.colour === colour);
  const remembers = !tokenAt(table.code)?.borrowed;

  const saveLooks = (): void =>
    session.send({ type: "appearance", face, colour }, () => {
      if (remembers) myLooks.value = { face, colour };
      onClose();
    });
  const save = (): void =>
    session.send({ type: "rename", name }, () => {
      if (remembers) myName.value = name.trim();
      if (face === own.face && colour === own.colour) onClose();
      else saveLooks();
    });
  return (
    <Sheet title={t("looks")} action={{ label: t("done"), onClick: save }} onClose={onClose}>
      <div class="looks">
        <div class="mirror">
          <Face of={{ face, colour }} />
          <NameForm name={name} onInput={setName} onSubmit={save} />
        </div>
        {taken && <Problem reason={t("refusal-appearance-taken")} />}
        <Picker
          part="face"
          among={PEOPLES_FACES}
          value={face}
          others={others}
          draw={(face) => <Face of={{ face, colour }} />}
          onChange={setFace}
        />
        <Picker
          part="colour"
          among={COLOUR_NAMES}
          value={colour}
          others={others}
          draw={(colour) => <span class="swatch" style={{ background: COLOURS[colour] }} />}
          onChange={setColour}
        />
        {others.length > 0 && <small>{t("looks.initials")}</small>}
      </div>
    </Sheet>
  );
}

interface PickerProps<T> {
  part: "face" | "colour";
  among: T[];
  value: T;
  others: MemberView[];
  draw: (choice: T) => JSX.Element;
  onChange: (choice: T) => void;
}

function Picker<T extends string>(props: PickerProps<T>): JSX.Element {
  const { part, among, value, others, draw, onChange } = props;
  return (
    <fieldset>
      <legend>
        {t(`looks-${part}`)} <span class="muted">· {t(`looks-${part}.${value}`)}</span>
      </legend>
      {among.map((choice) => {
        const words = t(`looks-${part}.${choice}`);
        const holder = others.find((other) => other[part] === choice)?.name;
        const label = holder ? t("looks.taken", { choice: words, name: isolated(holder) }) : words;
        return (
          <label key={choice} title={label}>
            <input
              type="radio"
              name={`looks-${part}`}
              aria-label={label}
              checked={choice === value}
              onChange={() => onChange(choice)}
            />
            {draw(choice)}
            {holder && (
              <b aria-hidden="true" translate={false}>
                {[...holder][0]}
              </b>
            )}
          </label>
        );
      })}
    </fieldset>
  );
}
