import type { JSX } from "preact";
import { Face } from "../../components/faces/face";
import { Switch } from "../../components/fields";
import { Name } from "../../components/name";
import type { ClientMessage, MemberView } from "../../generated/protocol";
import { handicapWords } from "../../lobby/handicap";
import { isHost, memberOf } from "../../table/members";
import { isolated, t } from "../../words";
import { usePad } from "../shapes";
import { Newcomers } from "./newcomers";

/** A scorepad's lobby: who plays, in the order in which they sit at the real table. */
export function Seating(): JSX.Element {
  const { session, table } = usePad();
  const own = memberOf(table, table.you);
  const drawn = Boolean(table.club?.sitting);
  const seats = isHost(table) && !drawn;
  const orders = seats || (drawn && own !== undefined);
  const key = (label: string, sign: string, of: MemberView, request: ClientMessage | false) => (
    <button
      type="button"
      aria-label={t(`pad-seat.${label}`, { name: isolated(of.name) })}
      disabled={!request}
      onClick={() => request && session.send(request)}
    >
      {sign}
    </button>
  );
  const keepers = table.waiting.map((member) => isolated(member.name));
  return (
    <div class="stack pad-seating">
      {seats && <Newcomers />}
      <ol class="pad-list">
        {table.players.map((member, place) => (
          <li key={member.id}>
            <Face of={member} />
            <span>
              <Name>{member.name}</Name>
              {!member.free && <small>{t(member === own ? "seat-you" : "pad-seat.phone")}</small>}
              {member.handicap && <small>{handicapWords(table, member)}</small>}
            </span>
            {orders &&
              key(
                "earlier",
                "↑",
                member,
                place > 0 && { type: "reseat", member: member.id, place: place - 1 },
              )}
            {seats && key("remove", "×", member, member !== own && removalOf(member))}
          </li>
        ))}
      </ol>
      {orders && table.players.length > 2 && <small>{t("pad-seat")}</small>}
      {seats && own && (
        <Switch
          label={t("pad-only-scoring")}
          value={own.sits_out}
          onChange={(out) => session.send({ type: "sit-out", member: own.id, out })}
        />
      )}
      {seats
        ? table.waiting
            .filter((member) => member !== own)
            .map(({ id, name }) => (
              <button
                key={id}
                type="button"
                class="named"
                onClick={() => session.send({ type: "sit-out", member: id, out: false })}
              >
                {t("pad-seat.again", { name: isolated(name) })}
              </button>
            ))
        : keepers.length > 0 && (
            <small>{t("pad-keepers", { names: keepers.join(", "), count: keepers.length })}</small>
          )}
    </div>
  );
}

/** Someone with a phone stays at the table, and may be dealt in again. */
function removalOf({ id, free }: MemberView): ClientMessage {
  return free ? { type: "remove", member: id } : { type: "sit-out", member: id, out: true };
}
