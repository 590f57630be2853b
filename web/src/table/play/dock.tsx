import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { TableMessage } from "../../generated/protocol";
import { JoinButton } from "../../lobby/start";
import { t } from "../../words";
import { useTable } from "../context";
import { isIn } from "../members";
import { ReactionButtons } from "../notices/reactions";
import { Guess } from "./guess";
import { pressShortcut, useKeys } from "./keys";

/** Milliseconds in which a tap is still meant for the showdown that has just gone. */
const SETTLING = 1_200;

interface Props {
  myTurn: boolean;
  /** Selectors for where the keyboard starts a turn. The first that finds a control is used. */
  focus: string[];
  onSubmit: () => void;
  children: ComponentChildren;
}

/** The form that holds a game's controls. */
export function ActiveDock({ myTurn, focus, onSubmit, children }: Props): JSX.Element {
  const { session, table } = useTable();
  const settlesAt = session.reveals.vanishedAt + SETTLING;
  const [settled, setSettled] = useState(Date.now() >= settlesAt);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), settlesAt - Date.now());
    return () => clearTimeout(timer);
  }, [settlesAt]);
  useEffect(() => {
    // The keyboard's focus is on nothing that can be used.
    const lost = document.activeElement?.matches("body, h1, :disabled, [aria-disabled=true]");
    if (!myTurn || !lost) return;
    const found = focus.map((among) => form.current?.querySelector<HTMLElement>(among));
    found.find(Boolean)?.focus();
  }, [myTurn, table.view?.step]);

  useKeys((key) => {
    const unclaimed = key === "Enter" && document.activeElement?.matches("body, h1");
    if (settled && unclaimed) onSubmit();
    return settled && pressShortcut(key);
  });

  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form
      ref={form}
      class={`dock${myTurn ? " my-turn" : ""}${settled ? "" : " settling"}`}
      aria-label={t("your-seat")}
      onSubmit={submit}
    >
      {children}
    </form>
  );
}

function whyIdle({
  view,
  players,
  you,
}: TableMessage): "stand-in" | "out" | "watching" | "waiting" | null {
  const member = players[view?.player ?? -1];
  if (!view || !member) return you === null ? "watching" : "waiting";
  if (!isIn(view, view.player)) return "out";
  return member.stand_in ? "stand-in" : null;
}

export function playsByHand(table: TableMessage): boolean {
  return whyIdle(table) === null;
}

/** Why the reader has no moves to make. `out` is the game's words for one who has lost. */
export function IdleDock({ out }: { out: string }): JSX.Element {
  const { session, table } = useTable();
  const why = whyIdle(table);
  return (
    <section class="dock idle" aria-label={t("your-seat")}>
      <p class="centred">{why === "out" ? out : t(`your-seat.${why}`)}</p>
      {why === "out" && <Guess />}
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
