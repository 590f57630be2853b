import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "../../../components/problem";
import { Sheet } from "../../../components/sheet";
import { t } from "../../../words";
import { MOST_DICE, serialFaces, struckOff, takeBanknote } from "./state";

export function BanknoteSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const [serial, setSerial] = useState("");
  const [refused, setRefused] = useState(false);
  const least = struckOff() + 1;
  const submit = (event: Event): void => {
    event.preventDefault();
    const faces = serialFaces(serial);
    if (faces.length < least || faces.length > MOST_DICE) {
      setRefused(true);
      return;
    }
    takeBanknote(faces);
    onClose();
  };
  return (
    <Sheet title={t("banknote")} closer={t("cancel")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label for="serial">{t("banknote.serial")}</label>
        <input
          id="serial"
          type="text"
          autocomplete="off"
          spellcheck={false}
          placeholder="AB 1234567"
          value={serial}
          onInput={(event) => setSerial(event.currentTarget.value)}
        />
        {refused && (
          <Problem
            reason={t(least > 1 ? "banknote.struck" : "banknote.wrong", { least, most: MOST_DICE })}
          />
        )}
        <button type="submit" class="primary">
          {t("banknote.take")}
        </button>
      </form>
    </Sheet>
  );
}
