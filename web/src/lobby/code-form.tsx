import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findTable } from "../api";
import { go, tablePath } from "../browser/navigation";
import { useAttempt } from "../hooks/attempt";
import { t } from "../words";

interface Props {
  typed?: string;
  /** What follows the table's path. */
  screen?: string;
}

export function CodeForm({ typed = "", screen = "" }: Props): JSX.Element {
  const [code, setCode] = useState(typed);
  const { run, problem } = useAttempt();
  const submit = (event: Event): void => {
    event.preventDefault();
    // People paste the whole link, too.
    const meant = /\/t\/([^/?#\s]+)/.exec(code)?.[1] ?? code;
    run(async () => go(tablePath((await findTable(meant)).code) + screen));
  };
  return (
    <form class="stack" onSubmit={submit}>
      <label for="code">{t(screen ? "have-code.screen" : "have-code")}</label>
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
        <button type="submit">{t(screen ? "find-table.screen" : "find-table")}</button>
      </div>
      {problem}
    </form>
  );
}
