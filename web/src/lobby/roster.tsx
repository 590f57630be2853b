import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Cup } from "../components/cup";
import { IconButton } from "../components/icon";
import { levelName } from "../components/levels";
import { Name } from "../components/name";
import { Confirm, Sheet } from "../components/sheet";
import type { Seat } from "../generated/protocol";
import { isHost, members, seatStatus } from "../table/members";
import { useTable } from "../table/session";
import { isolated, t } from "../words";
import { RenameSheet } from "./name-form";

/** Who is at the table, in seat order, with what the host can do about each. */
export function Roster(): JSX.Element {
  const { table } = useTable();
  const [managed, setManaged] = useState<number | null>(null);
  const [renaming, setRenaming] = useState(false);
  const seats = members(table);
  const chosen = isHost(table) && seats.find((seat) => seat.id === managed);
  return (
    <>
      <ol class="roster">
        {seats.map((seat) => (
          <li key={seat.id}>
            <Cup />
            <span class="who">
              <Name>{seat.name}</Name>
              <Tags seat={seat} />
            </span>
            {seat.id === table.you && (
              <IconButton icon="pencil" label={t("rename")} onClick={() => setRenaming(true)} />
            )}
            {isHost(table) && (
              <IconButton
                icon="more"
                label={t("manage", { name: isolated(seat.name) })}
                onClick={() => setManaged(seat.id)}
              />
            )}
          </li>
        ))}
      </ol>
      {renaming && <RenameSheet onClose={() => setRenaming(false)} />}
      {chosen && <Manage seat={chosen} onClose={() => setManaged(null)} />}
    </>
  );
}

function Tags({ seat }: { seat: Seat }): JSX.Element {
  const { table } = useTable();
  const tags = [
    seat.id === table.you && t("seat-you"),
    seat.id === table.host && t("seat-host"),
    seatStatus(seat),
    seat.level && levelName(seat.level),
    table.waiting.includes(seat) && t("seat-waiting"),
    seat.wins > 0 && t("win-count", { count: seat.wins }),
  ];
  return <small>{tags.filter(Boolean).join(" · ")}</small>;
}

function Manage({ seat, onClose }: { seat: Seat; onClose: () => void }): JSX.Element {
  const { session, table } = useTable();
  const member = seat.id;
  const place = table.players.indexOf(seat);
  const of = table.players.length;
  const where = t("seat-place", { place: place + 1, of });
  const reseat = (to: number) => (): void => session.send({ type: "reseat", member, place: to });
  const remove = (): void => {
    session.send({ type: "remove", member });
    onClose();
  };
  return (
    <Sheet title={isolated(seat.name)} onClose={onClose}>
      {!table.view && (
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
      {member !== table.you && !seat.level && !seat.left && (
        <button type="button" onClick={() => session.send({ type: "make-host", member })}>
          {t("make-host")}
        </button>
      )}
      {seat.level && !table.view ? (
        <button type="button" onClick={remove}>
          {t("remove")}
        </button>
      ) : (
        member !== table.you && (
          <Confirm
            label={t("remove")}
            question={t("remove.question", { name: isolated(seat.name) })}
            onConfirm={remove}
          />
        )
      )}
    </Sheet>
  );
}
