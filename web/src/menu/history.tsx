import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { gameRoute, pastShowdowns } from "../api";
import { useAnswer } from "../components/answer";
import { Sheet } from "../components/sheet";
import { Draws } from "../game/draws";
import { Trail } from "../game/moves";
import { Showdown } from "../game/showdown";
import { useTable } from "../table/session";
import { t } from "../words";
import { outcomeWords } from "../words/game";

/** This game's rounds, the latest first and open. */
export function HistorySheet({ onClose }: { onClose: () => void }): JSX.Element {
  const { table } = useTable();
  const game = table.game_id ?? "";
  const [opened, setOpened] = useState(table.view?.last?.round);
  const { answer: past, status } = useAnswer(
    () => pastShowdowns(game),
    [game, table.view?.last?.round],
  );
  const showdowns = [...(past?.showdowns ?? [])].reverse();
  return (
    <Sheet title={t("history")} onClose={onClose}>
      {status}
      {!table.view?.last && <p class="muted">{t("history.empty")}</p>}
      <div class="history">
        {showdowns.map((showdown) => (
          <details
            key={showdown.round}
            open={showdown.round === opened}
            onToggle={(event) => event.currentTarget.open && setOpened(showdown.round)}
          >
            <summary>
              <b>{t("round", { round: showdown.round })}</b>
              <small>{outcomeWords(table, showdown).join(" ")}</small>
            </summary>
            {showdown.round === opened && (
              <div class="felt">
                <Trail table={table} moves={showdown.moves} />
                <Showdown table={table} showdown={showdown} />
              </div>
            )}
          </details>
        ))}
      </div>
      {table.view && <Draws view={table.view} />}
      <a
        class="button"
        href={`${gameRoute(game)}/record`}
        download={`dudo-${table.code}-${table.game}.json`}
      >
        {t("download-record")}
      </a>
    </Sheet>
  );
}
