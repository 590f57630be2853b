import "./lobby.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { partOnDemand } from "../components/on-demand";
import { Handicaps } from "../lobby/handicap";
import { Invitation } from "../lobby/invitation";
import { LevelPicker, levelName } from "../lobby/levels";
import { Roster } from "../lobby/roster";
import { TableSettings } from "../lobby/settings";
import { StartButton } from "../lobby/start";
import { TopBar } from "../menu/top-bar";
import { PastGamesButton } from "../past/button";
import { botLevel } from "../preferences";
import { GamePicker } from "../rules/game-picker";
import { type HouseRules, rulesTitle, sameRules, sentRules } from "../rules/house-rules";
import { rememberRules } from "../rules/presets";
import { RulesSummary } from "../rules/summary";
import { useTable } from "../table/context";
import { isHost } from "../table/members";
import { screenShape } from "../table/shape";
import { t } from "../words";
import { botNames } from "../words/players";

const RulesEditor = partOnDemand(async () => (await import("../rules/editor")).RulesEditor);

/** As many as a wide screen has room to draw large. */
const HANDFUL = 6;

export function Lobby(): JSX.Element {
  const { session, table } = useTable();
  const [editing, setEditing] = useState(false);
  const host = isHost(table);
  const { hasBots, LobbyAdvice, pad } = table.kind;
  const agree = (house: HouseRules): void => {
    setEditing(false);
    if (sameRules(house, table)) return;
    rememberRules(house);
    session.send({ type: "rules", ...sentRules(house, Boolean(pad)) });
  };
  // The table's rules may have come from elsewhere, and should be there on switching back.
  const switchTo = (house: HouseRules): void => {
    rememberRules(table);
    agree(house);
  };
  // The game is picked first, so in a single column it leads.
  const picker = host && <GamePicker house={table} onChange={switchTo} />;
  const oneColumn = screenShape.value === "upright";
  return (
    <div class="lobby">
      <TopBar title={t("lobby")} />
      <main class="page">
        {oneColumn && picker}
        <section class="card inviting">
          <h2>{t("invite")}</h2>
          <Invitation />
        </section>
        <section class={`card gathered ${table.players.length <= HANDFUL ? "handful" : ""}`}>
          <div class="heading">
            <h2>{t("players", { count: table.players.length })}</h2>
            {host && hasBots && (
              <button
                type="button"
                onClick={() =>
                  session.send({
                    type: "add-bot",
                    name: botNames(table.players)[0],
                    level: botLevel.value,
                  })
                }
              >
                {t("add-bot")}
              </button>
            )}
          </div>
          {pad ? <pad.Seating /> : <Roster />}
          {host && hasBots && (
            <details class="bot-level">
              <summary>{t("level.next", { level: levelName(botLevel.value) })}</summary>
              <LevelPicker format={table.format} />
            </details>
          )}
          {host && table.players.length > 1 && !table.club?.sitting && <Handicaps />}
          <PastGamesButton />
          {LobbyAdvice && <LobbyAdvice onAgree={host ? agree : null} />}
        </section>
        <section class="card house-rules">
          {!oneColumn && picker}
          <div class="heading">
            <h2>{rulesTitle(table)}</h2>
            {host && (
              <button type="button" onClick={() => setEditing(true)}>
                {t("change-rules")}
              </button>
            )}
          </div>
          <RulesSummary house={table} />
        </section>
        <section class="card">
          <h2>{t("table-settings")}</h2>
          <TableSettings />
        </section>
      </main>
      <footer class="start-bar">
        <small class="centred">{t("rules-are", { rules: rulesTitle(table) })}</small>
        <StartButton label={t(pad ? "pad-start" : "start")} />
      </footer>
      {editing && <RulesEditor house={table} onDone={agree} onCancel={() => setEditing(false)} />}
    </div>
  );
}
