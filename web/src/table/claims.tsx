import type { JSX } from "preact";
import { useNow } from "../components/ticking";
import type { Seat } from "../generated/protocol";
import { isolated, t } from "../words";
import { members } from "./members";
import { useTable } from "./session";

/** Whole seconds until a claimed seat changes hands by itself, or null if it will not. */
function useHandover(seat: Seat): number | null {
  const { session, table } = useTable();
  const left = session.leftOf(table.handovers[seat.id] ?? null, useNow(500));
  return left === null ? null : Math.ceil(left);
}

/** Somebody on another device asks for a seat. */
export function ClaimPrompts(): JSX.Element {
  const { table } = useTable();
  const claimed = members(table).filter((seat) => seat.claim !== null && table.claiming === null);
  return (
    <>
      {claimed.map((seat) => (
        <Prompt key={seat.claim} seat={seat} />
      ))}
    </>
  );
}

function Prompt({ seat }: { seat: Seat }): JSX.Element {
  const { session, table } = useTable();
  const count = useHandover(seat);
  const own = seat.id === table.you;
  const hasSay = own || table.operator || table.players.some(({ id }) => id === table.you);
  const answer = (agreed: boolean) => (): void =>
    session.send({ type: "answer-claim", claim: seat.claim ?? 0, agreed });
  return (
    <div class="notice claim">
      <p>{t(own ? "claim-asked.own" : "claim-asked", { name: isolated(seat.name) })}</p>
      {count !== null && (
        <p role="timer" aria-live="off">
          <b>{t("claim-asked.handover", { count })}</b>
        </p>
      )}
      {hasSay && (
        <div class="row">
          <button type="button" onClick={answer(false)}>
            {t(own ? "claim-refuse.own" : "claim-refuse")}
          </button>
          {(own || count === null) && (
            <button type="button" class="primary" onClick={answer(true)}>
              {t(own ? "claim-agree.own" : "claim-agree")}
            </button>
          )}
        </div>
      )}
    </div>
  );
}

/** What the one who asks sees meanwhile. */
export function OwnClaim({ seat }: { seat: Seat }): JSX.Element {
  const { session, table } = useTable();
  const count = useHandover(seat);
  const name = isolated(seat.name);
  return (
    <section class="card">
      <h2>{t("claim-waiting", { name })}</h2>
      {count !== null ? (
        <p role="timer">{t("claim-waiting.handover", { count })}</p>
      ) : (
        <p role="status">{t(seat.present ? "claim-waiting.in-use" : "claim-waiting.others")}</p>
      )}
      {/* The operator is usually a player too, and has nobody else to ask. */}
      {table.operator && !(seat.present && count !== null) && (
        <button type="button" class="primary" onClick={() => session.answerOwnClaim(true)}>
          {t("claim-agree")}
        </button>
      )}
      <button type="button" onClick={() => session.answerOwnClaim(false)}>
        {t("cancel")}
      </button>
    </section>
  );
}
