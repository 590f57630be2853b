import "../styles/showdown.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { livesWords } from "../../../components/lives";
import type { ShowdownJson } from "../../../generated/games/hands";
import type { Cue } from "../../../sound/player";
import { announce } from "../../../table/notices/alerts";
import { type Lifted, Lifting } from "../../../table/reveal/lifting";
import type { Script } from "../../../table/reveal/script";
import { capitalised, t } from "../../../words";
import type { Ended } from "../../kind";
import { handIn, isTop, stakesAreDoubled } from "../ladder";
import { type HandRules, type HandShapes, useHandTable } from "../shapes";
import { handWords } from "../words/hands";
import { outcomeWords, verdictWords } from "../words/showdown";
import { TravellingCup } from "./cup";
import { CupsDice, DoubtedClaim } from "./reckoning";

const CALL_CUES: Record<ShowdownJson["call"], Cue> = {
  doubt: "doubt",
  concede: "land",
  show: "bid",
};

/** As shares of a showdown's length: when the cup lifts, and how long its dice take to come out. */
const LIFTS = 0.48;
const ALL_DICE = 0.26;

/** The cup comes to the middle of the table and lifts, and its dice come out one by one. */
export function Showdown({ table, showdown }: Ended<HandShapes>): JSX.Element {
  const { call, caller, claim, changes, verdict } = showdown;
  const players = changes.map((change, player): Lifted => {
    const had = (table.view?.lives[player] ?? 0) - change;
    return { had, hadWords: livesWords(had), change, owes: verdict === "social" && had > 0 };
  });
  const claimant = claim && call !== "show" ? claim.player : caller;
  const doubled = stakesAreDoubled(table.rules, showdown);
  const lastLife = [caller, claimant].some((player) => players[player]?.had === 1);
  const suspense =
    doubled && players[caller]?.had !== 1 ? "two-at-stake" : lastLife && "last-die.lives";
  return (
    <Lifting
      table={table}
      players={players}
      call={{ player: caller, words: t(`hand-call.${call}`), cue: CALL_CUES[call] }}
      claimant={claimant}
      lives={table.rules.lives}
      brief={call !== "doubt"}
      suspense={call === "doubt" && suspense ? t(suspense) : undefined}
      moment={momentOf(table.rules, showdown)}
      outcome={outcomeWords(table, showdown).join(" ")}
      reason={verdictWords(table.rules, showdown)}
    >
      {(script) => <UnderTheCup table={table} showdown={showdown} script={script} />}
    </Lifting>
  );
}

function momentOf(
  rules: HandRules,
  { verdict, dice }: ShowdownJson,
): { words: string; cue: Cue } | undefined {
  if (verdict === "reverse") return { words: t("hand-moment.reverse"), cue: "calza" };
  if (verdict === "social") return { words: t("hand-moment.social"), cue: "exact" };
  const hand = dice && handIn(rules, dice);
  const rare = isTop(rules, hand) || (hand?.length === 5 && new Set(hand).size === 1);
  if (!rare) return undefined;
  return { words: t("hand-moment", { hand: capitalised(handWords(rules, hand)) }), cue: "exact" };
}

function UnderTheCup({
  table,
  showdown,
  script,
}: Ended<HandShapes> & { script: Script }): JSX.Element {
  const { session } = useHandTable();
  const told = session.reveals.told.value;
  const { dice, call, verdict } = showdown;
  const lift = script.length * LIFTS;
  const apart = (script.length * ALL_DICE) / (dice?.length ?? 1);
  useEffect(() => {
    if (told || !dice) return;
    const tick = (place: number) => (): void => {
      announce(session, "tick", { step: (place + 1) / dice.length });
    };
    const timers = [
      setTimeout(() => announce(session, "lift"), lift),
      ...dice.map((_, place) => setTimeout(tick(place), lift + (place + 1) * apart)),
    ];
    return () => timers.forEach(clearTimeout);
  }, [told]);
  return (
    <div class="count one-cup" style={{ "--lift": `${lift}ms`, "--apart": `${apart}ms` }}>
      <div class={dice ? "under-cup lifts" : "under-cup"}>
        {dice && <CupsDice rules={table.rules} dice={dice} />}
        <TravellingCup />
      </div>
      {call === "doubt" && <p class="progress">{t(`hand-settled.${told ? verdict : "untold"}`)}</p>}
      <DoubtedClaim table={table} showdown={showdown} />
    </div>
  );
}
