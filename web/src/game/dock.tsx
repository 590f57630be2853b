import type { JSX } from "preact";
import type { ViewJson } from "../generated/protocol";
import { JoinButton } from "../lobby/start";
import { ReactionButtons } from "../table/reactions";
import { useTable } from "../table/session";
import { t } from "../words";
import { Controls } from "./controls";

/** What is under the reader's thumb: their dice and moves, or why they have none. */
export function Dock({ view }: { view: ViewJson }): JSX.Element {
  const { session, table } = useTable();
  const member = table.players[view.player ?? -1];
  const hasDice = Boolean(view.counts[view.player ?? -1]);
  if (member && hasDice && !member.stand_in) return <Controls view={view} />;

  const why = hasDice ? "stand-in" : member ? "out" : table.you === null ? "watching" : "waiting";
  return (
    <section class="dock idle" aria-label={t("your-seat")}>
      <p class="centred">{t(`your-seat.${why}`)}</p>
      {why === "watching" ? <JoinButton /> : <ReactionButtons />}
      {why === "stand-in" && (
        <button type="button" class="primary" onClick={() => session.send({ type: "come-back" })}>
          {t("come-back")}
        </button>
      )}
      {why !== "watching" && table.aids?.can_skip && !table.paused && (
        <button type="button" class="skip" onClick={() => session.send({ type: "skip" })}>
          {t("skip")}
        </button>
      )}
    </section>
  );
}
