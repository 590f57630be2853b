import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { claimSeat, joinTable } from "../api";
import { useAttempt } from "../components/attempt";
import { Brand } from "../components/brand";
import { Languages } from "../components/fields";
import { myName } from "../preferences";
import { rulesTitle } from "../rules/house-rules";
import { memberName, members } from "../table/members";
import { forgetSeat, keepSeat, tokenAt } from "../table/seats";
import { useTable } from "../table/session";
import { isolated, t } from "../words";

const NAMES_SHOWN = 8;

export function Join(): JSX.Element {
  const { session, table } = useTable();
  const names = members(table).map((seat) => isolated(seat.name));
  const listed = names.slice(0, NAMES_SHOWN).join(", ") + (names.length > NAMES_SHOWN ? "…" : "");
  const claim = members(table).find((seat) => seat.id === table.claiming)?.claim ?? 0;
  const answer = (agreed: boolean): void => session.send({ type: "answer-claim", claim, agreed });
  const withdraw = (): void => {
    answer(false);
    forgetSeat(session.token);
  };
  return (
    <main class="page">
      <Brand />
      {table.claiming === null ? (
        <>
          <section class="card">
            <h2>
              {t("table-named", { code: table.code })} · {rulesTitle(table)}
            </h2>
            <p class="muted">
              {listed ? t("already-here", { names: listed }) : t("first-is-host")}
            </p>
            <NameForm />
          </section>
          {table.operator && <p class="aside">{t("operator-note")}</p>}
          <Claims />
          <button type="button" class="quiet" onClick={() => session.watch(true)}>
            {t("just-watch")}
          </button>
        </>
      ) : (
        <section class="card">
          <p role="status">{t("claim-waiting", { name: memberName(table, table.claiming) })}</p>
          {/* The operator is usually a player too, and has nobody else to ask. */}
          {table.operator && (
            <button type="button" class="primary" onClick={() => answer(true)}>
              {t("claim-agree")}
            </button>
          )}
          <button type="button" onClick={withdraw}>
            {t("cancel")}
          </button>
        </section>
      )}
      <Languages />
    </main>
  );
}

function NameForm(): JSX.Element {
  const { table } = useTable();
  const [name, setName] = useState(myName.peek());
  const field = useRef<HTMLInputElement>(null);
  const { run, problem } = useAttempt();
  useEffect(() => {
    if (!myName.peek()) field.current?.focus();
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    run(async () => {
      if (tokenAt(table.code)) return;
      keepSeat(table.code, (await joinTable(table.code, name)).token);
      myName.value = name.trim();
    });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <label for="name">{t("your-name")}</label>
      <input
        id="name"
        ref={field}
        type="text"
        dir="auto"
        autocomplete="nickname"
        enterkeyhint="go"
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      {problem}
      <button type="submit" class="primary">
        {t(table.view ? "join-next" : "join")}
      </button>
    </form>
  );
}

function Claims(): JSX.Element | null {
  const { table } = useTable();
  const { run, problem } = useAttempt();
  const free = members(table).filter((seat) => seat.claimable);
  if (!free.length) return null;
  const claim = (member: number) => (): Promise<void> =>
    run(async () => keepSeat(table.code, (await claimSeat(table.code, member)).token));
  return (
    <section class="card">
      <h2>{t("lost-seat")}</h2>
      <p class="muted">{t("lost-seat.help")}</p>
      <div class="row">
        {free.map((seat) => (
          <button key={seat.id} type="button" onClick={claim(seat.id)}>
            {t("lost-seat.claim", { name: isolated(seat.name) })}
          </button>
        ))}
      </div>
      {problem}
    </section>
  );
}
