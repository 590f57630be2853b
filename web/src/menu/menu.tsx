import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { go, tablePath } from "../browser/navigation";
import { clubOf, clubPath } from "../club/kept";
import { Languages, Switch } from "../components/fields";
import { Link } from "../components/link";
import { Confirm, Sheet } from "../components/sheet";
import { Invitation } from "../lobby/invitation";
import { LooksSheet } from "../lobby/looks-sheet";
import { Roster } from "../lobby/roster";
import { TableSettings } from "../lobby/settings";
import { PastGamesButton } from "../past/button";
import { muted } from "../preferences";
import { rulesTitle } from "../rules/house-rules";
import { KeepRules } from "../rules/keep";
import { guidePath } from "../rules/sharing";
import { RulesSummary } from "../rules/summary";
import { useTable } from "../table/context";
import { isHost, isRunning, memberOf } from "../table/members";
import { secondLooksWanted } from "../table/play/second-look";
import { tipsWanted, wantTips } from "../table/play/tips";
import { forgetToken } from "../table/tokens/kept";
import { isolated, t } from "../words";
import { Devices } from "./devices";
import { HistorySheet } from "./history";

type Page = "rules" | "history" | "invite" | "the-players" | "rename" | "devices";

export function Menu({ onClose }: { onClose: () => void }): JSX.Element {
  const { session, table, tournament } = useTable();
  const [page, setPage] = useState<Page | null>(null);
  const { pad } = table.kind;
  const own = memberOf(table, table.you);
  const club = clubOf(table);
  const back = (): void => setPage(null);
  const opener = (to: Page): JSX.Element => (
    <button type="button" onClick={() => setPage(to)}>
      {t(to)}
    </button>
  );
  const sheet = (title: string, content: ComponentChildren): JSX.Element => (
    <Sheet title={title} onClose={back}>
      {content}
    </Sheet>
  );
  const leave = (): void =>
    session.send({ type: "leave" }, () => {
      session.close();
      // A seat in a game or a tournament waits for its player; any other is gone.
      if (typeof table.view?.player !== "number" && !tournament) forgetToken(session.token);
      go(club ? clubPath(club) : "/");
    });

  return (
    <Sheet title={t("table-named", { code: table.code })} onClose={onClose}>
      <div class="tiles">
        {opener("rules")}
        {table.view && opener("history")}
        {tournament ? tournament.standings : opener("invite")}
        {opener("the-players")}
      </div>
      {club && (
        <Link class="button named" to={clubPath(club)}>
          {t("club-named", { club: isolated(club.name) })}
        </Link>
      )}
      <PastGamesButton />
      {isHost(table) && isRunning(table) && !tournament && <HostActions onDone={onClose} />}
      <Switch
        label={t("sound")}
        value={!muted.value}
        onChange={(on) => {
          muted.value = !on;
        }}
      />
      {!pad && <Switch label={t("tip")} value={tipsWanted.value} onChange={wantTips} />}
      {table.hints && (
        <Switch
          label={t("second-looks")}
          value={secondLooksWanted.value}
          onChange={(on) => {
            secondLooksWanted.value = on;
          }}
        />
      )}
      <Languages />
      <div class="tiles">
        <a class="button" href={`${tablePath(table.code)}/screen`} target="_blank" rel="noopener">
          {t("big-screen")}
        </a>
        <a class="button" href={guidePath(table)} target="_blank" rel="noopener">
          {t("guide")}
        </a>
      </div>
      {table.you !== null && (
        <>
          <div class="tiles">
            {opener("rename")}
            {opener("devices")}
          </div>
          <Confirm
            label={t("leave")}
            question={`${t(isRunning(table) && !pad ? "leave.in-game" : "leave.question")} ${t("leave.everywhere")}`}
            onConfirm={leave}
          />
        </>
      )}

      {page === "rules" &&
        sheet(rulesTitle(table), [
          <RulesSummary key="summary" house={table} />,
          <KeepRules key="keep" house={table} />,
        ])}
      {page === "history" && <HistorySheet onClose={back} />}
      {page === "invite" && sheet(t(page), <Invitation />)}
      {page === "the-players" &&
        sheet(t(page), [<Roster key="roster" />, <TableSettings key="settings" />])}
      {page === "rename" && own && <LooksSheet own={own} onClose={back} />}
      {page === "devices" && sheet(t(page), <Devices onDone={onClose} />)}
    </Sheet>
  );
}

function HostActions({ onDone }: { onDone: () => void }): JSX.Element {
  const { session, table } = useTable();
  const pause = (): void => {
    session.send({ type: "pause", paused: !table.paused });
    onDone();
  };
  return (
    <div class={table.kind.pad ? "stack" : "tiles"}>
      {!table.kind.pad && (
        <button type="button" onClick={pause}>
          {t(table.paused ? "resume" : "pause")}
        </button>
      )}
      <Confirm
        label={t("end-game")}
        question={t("end-game.question")}
        onConfirm={() => session.send({ type: "end" })}
      />
    </div>
  );
}
