import "../../styles/showdown.css";
import type { ComponentChildren, JSX } from "preact";
import { useContext, useEffect, useMemo } from "preact/hooks";
import { Heart } from "../../components/lives";
import { Die } from "../../components/pieces/die";
import { Pieces } from "../../components/pieces/set";
import { Speaker } from "../../components/speaker";
import type { Table } from "../../games/kind";
import type { Cue } from "../../sound/player";
import { t } from "../../words";
import { forfeitsWords } from "../../words/forfeits";
import { guessWords } from "../../words/guesses";
import { resultWords } from "../../words/turn";
import { useTable } from "../context";
import { announce } from "../notices/alerts";
import { botsMoods } from "../notices/moods";
import type { Emotion } from "../notices/reactions";
import { Moment } from "../play/moments";
import { Ring } from "../ring/ring";
import type { SeatParts } from "../ring/seat";
import { isRoomy, useShape } from "../shape";
import { type Script, scriptOf } from "./script";

/** In ems. On a roomy screen the middle of the table holds the verdict as well. */
const MIDDLE = { width: 10, height: 8.5 };
const ROOMY_MIDDLE = { width: 20, height: 11.5 };
/** With no dice at the seats, the middle is where they show. */
const WIDE_MIDDLE = { width: 11.5, height: 9 };
/** Milliseconds that the call's sound has to itself. */
const STING = 600;
/** An outcome with more letters than this, such as one with a forfeit, is set smaller. */
const HEADLINE = 70;

/** One player's part in a showdown. */
export interface Lifted {
  /** What was under their cup, which is nothing if it stays down. Left out if they have no cup. */
  dice?: { face: number; lit: boolean; counts: boolean }[];
  /** The dice or lives that they had, and how that changes. */
  had: number;
  hadWords: string;
  change: number;
  /** Whether they owe the forfeit though they lose nothing. */
  owes?: boolean;
}

interface Props {
  table: Table;
  players: Lifted[];
  call: { player: number; words: string; cue: Cue };
  /** Whose claim is tested. Their cup lifts last. */
  claimant: number;
  /** In a game for lives, the `of` of each seat's `Lives`. A heart rolls away in place of a die. */
  lives?: number;
  /** What the middle of the table shows of the claim and the dice, in time with the script. */
  children: (script: Script) => ComponentChildren;
  /** Whether the outcome is known from the call. */
  brief?: boolean;
  /** Said while the cups lift, if the game hangs on it. */
  suspense?: string;
  /** Stamped on the table with the verdict, if it is a rare one. */
  moment?: { words: string; cue: Cue };
  outcome: string;
  reason: string;
}

/** A showdown on the table, for any game: the call, the cups, the count and the verdict. */
export function Lifting(props: Props): JSX.Element {
  const { table, players, call, claimant, suspense, lives } = props;
  const { session } = useTable();
  const { faceWords } = useContext(Pieces);
  const told = session.reveals.told.value;
  const shape = useShape();
  const roomy = isRoomy(shape);
  const script = useMemo(
    () => scriptOf(table.settings.pace, inLiftingOrder(props), props.brief),
    [],
  );
  const moment = momentOf(props);
  useShowdownSounds(props, script, moment?.cue);

  const moods = botsMoods(table, (player) => (told ? feeling(props, player) : undefined));
  const seat = (player: number): SeatParts => {
    const { dice = [], had = 0, hadWords = "", change = 0 } = players[player] ?? {};
    const at = script.cups.find((cup) => cup.player === player)?.at;
    const words = dice.map(({ face }) => faceWords(face)).join(", ");
    return {
      out: had === 0 || (told && had + change === 0),
      count: had,
      countWords: hadWords,
      cup: players[player]?.dice ? undefined : null,
      lives: lives === undefined ? undefined : { left: told ? had + change : had, of: lives },
      dice: dice.length > 0 && (
        <span class="dice lifted" role="img" aria-label={words}>
          {dice.map(({ face, lit, counts }, place) => (
            <span key={place} class={lit ? "lit" : undefined}>
              <Die face={face} />
              {counts && !told && (
                <span class="flyer">
                  <Die face={face} />
                </span>
              )}
            </span>
          ))}
        </span>
      ),
      fate: told && change !== 0 && (
        <b class={change < 0 ? "change loss" : "change gain"}>
          {change < 0 ? `−${-change}` : `+${change}`}
          <span class="stake">{lives === undefined ? <Die face={null} /> : <Heart />}</span>
        </b>
      ),
      mood: moods.get(player),
      style: at === undefined ? {} : { "--lift": `${at}ms` },
    };
  };
  const mostDice = Math.max(...players.map(({ dice = [] }) => dice.length));
  const tally = forfeitsWords(table.players.filter((_, each) => owes(table, players[each])));
  const verdict = (
    <div class="verdict" tabIndex={roomy ? undefined : 0}>
      <p class={props.outcome.length > HEADLINE ? "outcome long" : "outcome"}>{props.outcome}</p>
      <p>{props.reason}</p>
      <p class="guessed">{`${tally} ${guessWords(table)}`.trim()}</p>
      {!told && (
        <div class="meanwhile" aria-hidden="true">
          {suspense && <b>{suspense}</b>}
          <small>{t("tap-to-skip")}</small>
        </div>
      )}
    </div>
  );
  return (
    <>
      <section
        class={`table-top showdown${mostDice ? " dice-at-seats" : ""}${told && moment ? " stamped" : ""}`}
        aria-label={t("showdown")}
      >
        <Ring
          table={table}
          withReader
          lifted
          turn={null}
          focus={claimant}
          seat={seat}
          dice={mostDice}
          middle={roomy ? ROOMY_MIDDLE : mostDice || shape === "sideways" ? MIDDLE : WIDE_MIDDLE}
        >
          <h2 class="call">
            <Speaker member={table.players[call.player]} /> <b>{call.words}</b>
          </h2>
          {props.children(script)}
          {told && moment && <Moment>{moment.words}</Moment>}
          {roomy && verdict}
        </Ring>
      </section>
      {!roomy && verdict}
    </>
  );
}

/** A lost round is counted in any game for lives, but it is news only where there is a forfeit. */
function owes({ rules }: Table, player: Lifted | undefined): boolean {
  return player !== undefined && (player.owes || (player.change < 0 && Boolean(rules.forfeit)));
}

function inLiftingOrder({ table, players, claimant }: Props): [number, number][] {
  const order = table.view?.order ?? [];
  const next = order.indexOf(claimant) + 1;
  return [...order.slice(next), ...order.slice(0, next)].flatMap((player): [number, number][] => {
    const dice = players[player]?.dice ?? [];
    return dice.length ? [[player, dice.filter((die) => die.counts).length]] : [];
  });
}

function momentOf({ table, moment }: Props): Props["moment"] {
  const won = typeof table.view?.winner === "number";
  return won ? { words: resultWords(table), cue: "win" } : moment;
}

function feeling({ players, call, claimant }: Props, player: number): Emotion | undefined {
  const { had = 0, change = 0 } = players[player] ?? {};
  if (!had) return undefined;
  if (change < 0) return had + change ? "hmm" : "cry";
  if (player === call.player || player === claimant) return "laugh";
  return (players[call.player]?.change ?? 0) > 0 ? "clap" : undefined;
}

/** The call's sting, a roll of drums if there is suspense, and the verdict when its time comes. */
function useShowdownSounds(props: Props, script: Script, special: Cue | undefined): void {
  const { table, players, call, claimant, suspense } = props;
  const { session } = useTable();
  const told = session.reveals.told.value;
  const reader = table.view?.player ?? -1;
  const began = useMemo(Date.now, []);
  useEffect(() => {
    announce(session, call.cue, { aboutReader: claimant === reader });
  }, []);
  useEffect(() => {
    if (told) return;
    let hush = (): void => {};
    const drums = setTimeout(() => {
      if (suspense) hush = announce(session, "suspense");
    }, STING);
    const verdict = setTimeout(() => session.reveals.tell(), script.verdict);
    return () => {
      clearTimeout(drums);
      clearTimeout(verdict);
      hush();
    };
  }, [told]);
  useEffect(() => {
    if (!told) return;
    const falls = players.some(({ had, change }) => had > 0 && had + change === 0);
    const loses = players.some(({ change }) => change < 0);
    const cue = special ?? (falls ? "out" : loses ? "loss" : "gain");
    const aboutReader =
      Boolean(players[reader]?.change || players[reader]?.owes) || table.view?.winner === reader;
    const timer = setTimeout(
      () => announce(session, cue, { aboutReader }),
      began + STING - Date.now(),
    );
    return () => clearTimeout(timer);
  }, [told]);
}
