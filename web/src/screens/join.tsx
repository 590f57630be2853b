import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { claimSeat, joinTable, Refused } from "../api";
import { useAttempt } from "../components/attempt";
import { Brand } from "../components/brand";
import { Languages } from "../components/fields";
import { Link } from "../components/link";
import type { Seat } from "../generated/protocol";
import { OtherSeats } from "../lobby/kept-seats";
import { NameForm } from "../lobby/name-form";
import { tablePath } from "../navigation";
import { myName } from "../preferences";
import { rulesTitle } from "../rules/house-rules";
import { OwnClaim } from "../table/claims";
import { members, seatOf } from "../table/members";
import { arrivalAt, arrived, expectAt, keepSeat, seatAt } from "../table/seats";
import { useTable } from "../table/session";
import { isolated, t } from "../words";

const NAMES_SHOWN = 8;

export function Join(): JSX.Element {
  const { table } = useTable();
  const claimed = seatOf(table, table.claiming);
  return (
    <main class="page">
      <Brand />
      {claimed ? <OwnClaim seat={claimed} /> : <Door />}
      <Languages />
    </main>
  );
}

function Door(): JSX.Element {
  const { session, table } = useTable();
  const names = members(table).map((seat) => isolated(seat.name));
  const listed = names.slice(0, NAMES_SHOWN).join(", ") + (names.length > NAMES_SHOWN ? "…" : "");
  const arrival = arrivalAt(table.code);
  const opener = arrival?.opener && table.game === 0;
  const locked = table.settings.locked && table.host !== null && !opener;
  return (
    <>
      <section class="card">
        <h2>
          {t("table-named", { code: table.code })} · {rulesTitle(table)}
        </h2>
        <p class="muted">
          {listed ? t("already-here", { names: listed }) : !opener && t("nobody-here")}
        </p>
        {opener && <p class="muted">{t("you-will-host")}</p>}
        {locked && <p class="aside">{t("locked-out")}</p>}
        <OtherSeats />
        {/* Someone who has tried before may have a seat, and not have heard. */}
        {(!locked || arrival) && <Newcomer />}
      </section>
      {table.operator && <p class="aside">{t("operator-note")}</p>}
      <Claims seats={members(table).filter((seat) => seat.claimable || (locked && seat.present))} />
      <div class="row">
        <button type="button" class="quiet" onClick={() => session.watch(true)}>
          {t("just-watch")}
        </button>
        <Link class="button quiet" to={`${tablePath(table.code)}/screen`}>
          {t("big-screen")}
        </Link>
      </div>
    </>
  );
}

async function claim(code: string, member: number): Promise<void> {
  keepSeat(code, (await claimSeat(code, member)).token);
}

function Newcomer(): JSX.Element {
  const { table } = useTable();
  const { code } = table;
  const [name, setName] = useState(myName.peek());
  const [namesake, setNamesake] = useState<number | null>(null);
  const { run, problem } = useAttempt();
  const join = (askFirst: boolean): Promise<void> =>
    run(async () => {
      if (seatAt(code)) return;
      const { key } = arrivalAt(code) ?? expectAt(code);
      try {
        keepSeat(code, (await joinTable(code, { name, key, ask_first: askFirst })).token);
      } catch (error) {
        if (!(error instanceof Refused && error.refusal.code === "name-taken")) throw error;
        return setNamesake(Number(error.refusal.details.member));
      }
      arrived(code);
      myName.value = name.trim();
    });
  const type = (typed: string): void => {
    setName(typed);
    setNamesake(null);
  };
  const seat = seatOf(table, namesake);
  return (
    <NameForm name={name} onInput={type} onSubmit={() => join(true)}>
      {problem}
      {seat ? (
        <>
          <p role="alert">{t("is-that-you", { name: isolated(seat.name) })}</p>
          <button type="button" class="primary" onClick={() => run(() => claim(code, seat.id))}>
            {t("is-that-you.yes")}
          </button>
          <button type="button" onClick={() => join(false)}>
            {t("is-that-you.no")}
          </button>
        </>
      ) : (
        <button type="submit" class="primary">
          {t(table.view ? "join-next" : "join")}
        </button>
      )}
    </NameForm>
  );
}

function Claims({ seats }: { seats: Seat[] }): JSX.Element | null {
  const { code } = useTable().table;
  const { run, problem } = useAttempt();
  if (!seats.length) return null;
  return (
    <section class="card">
      <h2>{t("lost-seat")}</h2>
      <p class="muted">{t("lost-seat.help")}</p>
      <div class="row">
        {seats.map((seat) => (
          <button
            key={seat.id}
            type="button"
            class="named"
            onClick={() => run(() => claim(code, seat.id))}
          >
            {t("lost-seat.claim", { name: isolated(seat.name) })}
          </button>
        ))}
      </div>
      {problem}
    </section>
  );
}
