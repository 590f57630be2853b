import type { JSX } from "preact";
import type { MemberView } from "../generated/protocol";
import { useNow } from "../hooks/ticking";
import { isolated, t } from "../words";
import { useTable } from "./context";
import { members } from "./members";

/** Whole seconds until a seat that is asked for changes hands by itself, or null if it will not. */
function useHandover(member: MemberView): number | null {
  const { session, table } = useTable();
  const left = session.leftOf(table.handovers[member.id] ?? null, useNow(500));
  return left === null ? null : Math.ceil(left);
}

/** Somebody on another device asks for a seat. */
export function RecoveryPrompts(): JSX.Element {
  const { table } = useTable();
  const asked = members(table).filter((member) => member.claim !== null && table.claiming === null);
  return (
    <>
      {asked.map((member) => (
        <Prompt key={member.claim} member={member} />
      ))}
    </>
  );
}

function Prompt({ member }: { member: MemberView }): JSX.Element {
  const { session, table } = useTable();
  const count = useHandover(member);
  const own = member.id === table.you;
  const hasSay = own || table.operator || table.players.some(({ id }) => id === table.you);
  const answer = (agreed: boolean) => (): void =>
    session.send({ type: "answer-claim", claim: member.claim ?? 0, agreed });
  return (
    <div class="notice recovery">
      <p>{t(own ? "recovery-asked.own" : "recovery-asked", { name: isolated(member.name) })}</p>
      {count !== null && (
        <p role="timer" aria-live="off">
          <b>{t("recovery-asked.handover", { count })}</b>
        </p>
      )}
      {hasSay && (
        <div class="row">
          <button type="button" onClick={answer(false)}>
            {t(own ? "recovery-refuse.own" : "recovery-refuse")}
          </button>
          {(own || count === null) && (
            <button type="button" class="primary" onClick={answer(true)}>
              {t(own ? "recovery-agree.own" : "recovery-agree")}
            </button>
          )}
        </div>
      )}
    </div>
  );
}

/** What the one who asks sees meanwhile. */
export function OwnRecovery({ member }: { member: MemberView }): JSX.Element {
  const { session, table } = useTable();
  const count = useHandover(member);
  const name = isolated(member.name);
  return (
    <section class="card">
      <h2>{t("recovery-waiting", { name })}</h2>
      {count !== null ? (
        <p role="timer">{t("recovery-waiting.handover", { count })}</p>
      ) : (
        <p role="status">
          {t(member.present ? "recovery-waiting.in-use" : "recovery-waiting.others")}
        </p>
      )}
      {/* The operator is usually a player too, and has nobody else to ask. */}
      {table.operator && !(member.present && count !== null) && (
        <button type="button" class="primary" onClick={() => session.answerOwnRecovery(true)}>
          {t("recovery-agree")}
        </button>
      )}
      <button type="button" onClick={() => session.answerOwnRecovery(false)}>
        {t("cancel")}
      </button>
    </section>
  );
}
