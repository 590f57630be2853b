import "./roster.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Face } from "../components/faces/face";
import { Icon, IconButton } from "../components/icon";
import { Name } from "../components/name";
import { partOnDemand } from "../components/on-demand";
import { Confirm, Sheet } from "../components/sheet";
import type { MemberView } from "../generated/protocol";
import { useTable } from "../table/context";
import { isGuest, isHost, memberOf, memberStatus, members } from "../table/members";
import { isolated, t } from "../words";
import { handicapWords } from "./handicap";
import { levelName } from "./levels";

const LooksSheet = partOnDemand(async () => (await import("./looks-sheet")).LooksSheet);

/** Who is at the table, in seat order, with what the host can do about each. */
export function Roster(): JSX.Element {
  const { table } = useTable();
  const [managed, setManaged] = useState<number | null>(null);
  const [changing, setChanging] = useState(false);
  const everyone = members(table);
  const own = memberOf(table, table.you);
  const chosen = isHost(table) && everyone.find((member) => member.id === managed);
  return (
    <>
      <ol class="roster">
        {everyone.map((member) => (
          <li key={member.id}>
            {member === own ? (
              <button
                type="button"
                class="own-face"
                aria-label={t("rename")}
                title={t("rename")}
                onClick={() => setChanging(true)}
              >
                <Face of={member} />
                <Icon icon="pencil" />
              </button>
            ) : (
              <Face of={member} />
            )}
            <span class="who">
              <Name>{member.name}</Name>
              <Tags member={member} />
            </span>
            {isHost(table) && !table.club?.sitting && (
              <IconButton
                icon="more"
                label={t("manage", { name: isolated(member.name) })}
                onClick={() => setManaged(member.id)}
              />
            )}
          </li>
        ))}
      </ol>
      {everyone.some(({ forfeits }) => forfeits) && (
        <small class="centred">{t("forfeit-count.about")}</small>
      )}
      {changing && own && <LooksSheet own={own} onClose={() => setChanging(false)} />}
      {chosen && <Manage member={chosen} onClose={() => setManaged(null)} />}
    </>
  );
}

function Tags({ member }: { member: MemberView }): JSX.Element {
  const { table } = useTable();
  const tags = [
    member.id === table.you && t("seat-you"),
    member.id === table.host && t("seat-host"),
    isGuest(table, member) && t("seat-guest"),
    memberStatus(member),
    member.level && levelName(member.level),
    table.waiting.includes(member) && t(member.sits_out ? "seat-keeps-score" : "seat-waiting"),
    handicapWords(table, member),
    member.wins > 0 && t("win-count", { count: member.wins }),
    member.forfeits > 0 && t("forfeit-count", { count: member.forfeits }),
  ];
  const line = tags.filter(Boolean).join(" · ");
  // A number stays on the line of what it counts.
  return <small>{line.replace(/(\d) /g, "$1\u00a0")}</small>;
}

function Manage({ member, onClose }: { member: MemberView; onClose: () => void }): JSX.Element {
  const { session, table } = useTable();
  const { id } = member;
  const place = table.players.indexOf(member);
  const of = table.players.length;
  const where = t("seat-place", { place: place + 1, of });
  const reseat = (to: number) => (): void =>
    session.send({ type: "reseat", member: id, place: to });
  const remove = (): void => {
    session.send({ type: "remove", member: id });
    onClose();
  };
  return (
    <Sheet title={isolated(member.name)} onClose={onClose}>
      {!table.view && place >= 0 && (
        <>
          <p role="status">{where}</p>
          <div class="row" data-repeats>
            <button type="button" {...session.unless(place > 0 ? null : where, reseat(place - 1))}>
              {t("seat-earlier")}
            </button>
            <button
              type="button"
              {...session.unless(place + 1 < of ? null : where, reseat(place + 1))}
            >
              {t("seat-later")}
            </button>
          </div>
        </>
      )}
      {id !== table.you && !member.level && !member.left && !member.free && (
        <button type="button" onClick={() => session.send({ type: "make-host", member: id })}>
          {t("make-host")}
        </button>
      )}
      {member.level && !table.view ? (
        <button type="button" onClick={remove}>
          {t("remove")}
        </button>
      ) : (
        id !== table.you && (
          <Confirm
            label={t("remove")}
            question={t("remove.question", { name: isolated(member.name) })}
            onConfirm={remove}
          />
        )
      )}
    </Sheet>
  );
}
