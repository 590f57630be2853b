import type { JSX } from "preact";
import type { ViewJson } from "../../../generated/games/hands";
import { hasWords, t } from "../../../words";
import { stakesAreDoubled } from "../ladder";
import { useHandTable } from "../shapes";
import { useAdvice } from "./draft";
import { useRefusals } from "./refusals";

export type Answer = "doubt" | "accept" | "pass" | "concede" | "show";

/** Whether the reader has made the standing claim themselves, which they may do only once. */
function hasClaimedIt({ moves, claim, player }: ViewJson): boolean {
  const since = moves.findIndex(({ hand }) => `${hand}` === `${claim?.hand}`);
  return moves
    .slice(since)
    .some((move) => move.player === player && ["claim", "pass"].includes(move.type));
}

/** The ways to answer a claim, each with what it costs. */
export function Answers({ view }: { view: ViewJson }): JSX.Element {
  const { rules } = useHandTable().table;
  const doubled = stakesAreDoubled(rules, view);
  const atStake = doubled && (view.lives[view.player ?? -1] ?? 0) > 1 ? "two-lives" : "life";
  const mayTie = rules.ties && !(view.claim && hasClaimedIt(view));
  return (
    <div class="calls answers">
      <AnswerButton type="doubt" note={atStake} />
      {doubled ? (
        <AnswerButton type="concede" note="concede" />
      ) : (
        <>
          <AnswerButton type="accept" note={mayTie ? "match" : "beat"} />
          {rules.pass_unseen && <AnswerButton type="pass" note="pass" />}
        </>
      )}
    </div>
  );
}

interface Props {
  type: Answer;
  note: string;
  /** Whether to look alike when the move is open and when it is not, since that tells of the dice. */
  discreet?: boolean;
}

export function AnswerButton({ type, note, discreet }: Props): JSX.Element {
  const { session, table } = useHandTable();
  const refusal = useRefusals()(type);
  const advised = useAdvice()?.move.type === type;
  const barred = `hand-barred.${table.aids?.bars[type]}`;
  return (
    <button
      type="button"
      class={advised ? `${type} advised` : type}
      aria-keyshortcuts={type.charAt(0).toUpperCase()}
      {...session.unless(refusal, () => session.move({ type }))}
      aria-disabled={refusal !== null && !discreet}
    >
      {t(`hand-answer.${type}`)}
      <small>{t(hasWords(barred) ? barred : `hand-cost.${note}`)}</small>
    </button>
  );
}
