import type { JSX } from "preact";
import { isolated, t } from "../words";
import { members } from "./members";
import { Reactions } from "./reactions";
import { useTable } from "./session";

/** News that floats over the top of the screen, so that no control moves for it. */
export function Notices(): JSX.Element {
  const { session, table } = useTable();
  const seated = table.players.some((seat) => seat.id === table.you);
  const claims = members(table).filter((seat) => seat.claim !== null && table.claiming === null);
  return (
    <div class="notices">
      <div role="status">
        {!session.connection.live.value && <p class="notice reconnecting">{t("reconnecting")}</p>}
      </div>
      <div role="alert">
        {session.toast.value && <p class="notice toast">{session.toast.value}</p>}
        {claims.map(({ claim, name }) => {
          const answer = (agreed: boolean) => (): void =>
            session.send({ type: "answer-claim", claim: claim ?? 0, agreed });
          return (
            <div class="notice claim" key={claim}>
              <p>{t("claim-asked", { name: isolated(name) })}</p>
              {(seated || table.operator) && (
                <div class="row">
                  <button type="button" onClick={answer(false)}>
                    {t("claim-refuse")}
                  </button>
                  <button type="button" class="primary" onClick={answer(true)}>
                    {t("claim-agree")}
                  </button>
                </div>
              )}
            </div>
          );
        })}
      </div>
      <Reactions />
    </div>
  );
}
