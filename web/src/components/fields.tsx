import type { JSX } from "preact";
import { chosenLanguage, LANGUAGES, language, languageStuck, t } from "../words";
import { Problem } from "./problem";

interface PickProps<T> {
  label: string;
  value: T;
  among: [T, string][];
  disabled?: boolean;
  onChange: (value: T) => void;
}

export function Select<T>({ label, value, among, disabled, onChange }: PickProps<T>): JSX.Element {
  return (
    <label class="setting">
      <span>{label}</span>
      <select
        value={String(value)}
        disabled={disabled}
        onChange={(event) => {
          const chosen = among[event.currentTarget.selectedIndex];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {among.map(([each, words]) => (
          <option key={String(each)} value={String(each)}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Switch(props: Omit<PickProps<boolean>, "among">): JSX.Element {
  return (
    <label class="setting">
      <span>{props.label}</span>
      <input
        type="checkbox"
        checked={props.value}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function Languages(): JSX.Element {
  return (
    <>
      <fieldset class="languages" aria-label={t("language")}>
        {Object.entries(LANGUAGES).map(([tag, name]) => (
          <button
            key={tag}
            type="button"
            lang={tag}
            aria-pressed={tag === language.value}
            onClick={() => {
              chosenLanguage.value = tag;
            }}
          >
            {name}
          </button>
        ))}
      </fieldset>
      {languageStuck.value && <Problem reason={t("no-connection")} />}
    </>
  );
}
