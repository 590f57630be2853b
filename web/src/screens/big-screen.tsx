import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Languages } from "../components/fields";
import { useAwake } from "../hooks/awake";
import { CodeForm } from "../lobby/code-form";
import { Invitation } from "../lobby/invitation";
import { Roster } from "../lobby/roster";
import { waitingWords } from "../lobby/start";
import { rulesTitle } from "../rules/house-rules";
import { useTable } from "../table/context";
import { isRunning } from "../table/members";
import { Winner } from "../table/play/result";
import { Title } from "../table/play/title";
import { Lifted } from "../table/reveal/lifted";
import type { Reveal } from "../table/reveal/queue";
import { useRevealTimer } from "../table/reveal/timer";
import { t } from "../words";

/** A spectator's view for a television in the middle of the table. Nobody has to touch it. */
export function BigScreen(): JSX.Element {
  const { session, table } = useTable();
  const { view } = table;
  const [reveal] = session.reveals.queue.value;
  useAwake();
  useEffect(() => {
    document.documentElement.classList.add("far");
    return () => document.documentElement.classList.remove("far");
  }, []);

  if (!view) {
    return (
      <main class="big-screen gathering">
        <section>
          <h1>{t("scan-to-join")}</h1>
          <Invitation />
        </section>
        <section class="stack">
          <h2>{rulesTitle(table)}</h2>
          <p>{t(`preset-${table.preset}.about`)}</p>
          <Roster />
          <p class="muted">{waitingWords(table)}</p>
          {table.players.length === 0 && <CodeForm screen="/screen" />}
          <Languages />
        </section>
      </main>
    );
  }
  return (
    <main class="big-screen playing">
      {reveal ? (
        <UnattendedReveal key={reveal} reveal={reveal} />
      ) : isRunning(table) ? (
        <table.kind.Felt view={view} />
      ) : (
        <Winner view={view} />
      )}
      <section>
        <h1>
          <Title view={view} />
        </h1>
        {!reveal && !isRunning(table) && <p class="centred muted">{waitingWords(table)}</p>}
        <Invitation />
      </section>
    </main>
  );
}

function UnattendedReveal({ reveal }: { reveal: Reveal }): JSX.Element {
  useRevealTimer(true);
  return <Lifted reveal={reveal} least={0.25} />;
}
