import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LevelPicker, levelName } from "../components/levels";
import { Invitation } from "../lobby/invitation";
import { Roster } from "../lobby/roster";
import { TableSettings } from "../lobby/settings";
import { StartButton } from "../lobby/start";
import { TopBar } from "../menu/top-bar";
import { botLevel } from "../preferences";
import { RulesEditor } from "../rules/editor";
import {
  flatRules,
  type HouseRules,
  rememberRules,
  rulesTitle,
  sameRules,
  withOption,
} from "../rules/house-rules";
import { RulesSummary } from "../rules/summary";
import { isHost } from "../table/members";
import { useTable } from "../table/session";
import { t } from "../words";
import { botNames } from "../words/game";

const BEST_TABLE = 6;
const FEWER_DICE = 3;

export function Lobby(): JSX.Element {
  const { session, table } = useTable();
  const [editing, setEditing] = useState(false);
  const host = isHost(table);
  const agree = (house: HouseRules): void => {
    setEditing(false);
    if (sameRules(house, table)) return;
    rememberRules(house);
    session.send({ type: "rules", rules: flatRules(house) });
  };
  return (
    <div class="lobby">
      <TopBar title={t("lobby")} />
      <main class="page">
        <section class="card">
          <h2>{t("invite")}</h2>
          <Invitation />
        </section>
        <section class="card">
          <div class="heading">
            <h2>{t("players", { count: table.players.length })}</h2>
            {host && (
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
          <Roster />
          {host && (
            <details class="bot-level">
              <summary>{t("level.next", { level: levelName(botLevel.value) })}</summary>
              <LevelPicker />
            </details>
          )}
          {table.players.length > BEST_TABLE && <CrowdAdvice onAgree={host ? agree : null} />}
        </section>
        <section class="card">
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
        <StartButton label={t("start")} />
      </footer>
      {editing && <RulesEditor house={table} onDone={agree} onCancel={() => setEditing(false)} />}
    </div>
  );
}

function CrowdAdvice({ onAgree }: { onAgree: ((house: HouseRules) => void) | null }): JSX.Element {
  const { session, table } = useTable();
  const { dice, loss } = table.rules;
  return (
    <div class="aside stack">
      <p>{t("crowd")}</p>
      {onAgree && (
        <div class="row">
          <button
            type="button"
            {...session.unless(
              dice > FEWER_DICE ? null : t("option-dice.is", { count: dice }),
              () => onAgree(withOption(table, "dice", FEWER_DICE)),
            )}
          >
            {t("crowd.fewer-dice")}
          </button>
          <button
            type="button"
            {...session.unless(loss === "one" ? null : t("option-loss.difference"), () =>
              onAgree(withOption(table, "loss", "difference")),
            )}
          >
            {t("crowd.difference")}
          </button>
        </div>
      )}
    </div>
  );
}
