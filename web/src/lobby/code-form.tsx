import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findTable } from "../api";
import { useAttempt } from "../components/attempt";
import { go, tablePath } from "../navigation";
import { t } from "../words";

export function CodeForm({ typed = "" }: { typed?: string }): JSX.Element {
  const [code, setCode] = useState(typed);
  const { run, problem } = useAttempt();
  const submit = (event: Event): void => {
    event.preventDefault();
    // People paste the whole link, too.
    const meant = /\/t\/([^/?#\s]+)/.exec(code)?.[1] ?? code;
    run(async () => go(tablePath((await findTable(meant)).code)));
  };
  return (
    <form class="stack" onSubmit={submit}>
      <label for="code">{t("have-code")}</label>
      <div class="field-row">
        <input
          id="code"
          type="text"
          class="code-field"
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          value={code}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
        <button type="submit">{t("find-table")}</button>
      </div>
      {problem}
    </form>
  );
}
