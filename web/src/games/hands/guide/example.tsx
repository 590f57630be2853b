import type { JSX } from "preact";
import { Lives } from "../../../components/lives";
import { Dice } from "../../../components/pieces/die";
import { Cup } from "../../../components/pieces/set";
import type { MoveJson, Rules, ShowdownJson } from "../../../generated/games/hands";
import { Draw } from "../../../guide/draw";
import { t } from "../../../words";
import { botNames } from "../../../words/players";
import { type Hand, laidOut, type Ranking } from "../ladder";
import { DrawnHand } from "../pieces/hand";
import { handWords } from "../words/hands";
import mia from "./mia.json";
import poker from "./poker.json";

/** What the cup holds after a step, for whoever is looking. */
interface Seen {
  cup?: number[];
  holds?: Hand | null;
}

interface Ending {
  verdict?: ShowdownJson["verdict"];
  changes?: number[];
  lives?: number[];
}

type Roll = { type: "roll"; dice: number[][]; for?: string } & Seen;
type Move = MoveJson & { refused?: string } & Seen & Ending;

/** A record's events, and what the engine makes of them. A test holds the engine to all of this. */
export interface Example {
  rules: Partial<Rules>;
  steps: (Roll | Move)[];
  /** Who opens next, the seats in order, and who has won, where that is the point. */
  opens?: number;
  order?: number[];
  wins?: number;
}

export const EXAMPLES = { mia, poker } as Record<Rules["hands"], Record<string, Example>>;

const USUAL_LIVES = 3;

interface Props {
  /** The reader's, by which hands are named. */
  rules: Ranking;
  example: Example;
}

export function Played({ rules, example }: Props): JSX.Element {
  const { steps, order, opens, wins } = example;
  const names = botNames([]);
  const drawn = (step: Roll | Move, index: number): JSX.Element => {
    if (step.type === "roll" && step.for) return <Draw roll={step} />;
    const player = step.type === "roll" ? step.dice.findIndex((dice) => dice.length) : step.player;
    const move = step.type === "roll" ? undefined : step;
    const named = move?.hand ?? (step.cup && step.holds);
    return (
      <>
        <p class={move?.refused ? "narrated refused" : "narrated"}>
          <span>
            <span class="muted">{names[player]}</span>{" "}
            {t(`hand-example.${verbOf(step, steps[index - 1])}`)}
          </span>
          <span class="move">
            {move?.hand && <DrawnHand hand={move.hand} />}
            {move?.dice && <Dice faces={move.dice} />}
            {step.cup && <InCup rules={rules} {...step} />}
            {named !== undefined && <small>{handWords(rules, named)}</small>}
          </span>
          {move?.refused && <b class="tag mistake">{t(`hand-example.${move.refused}`)}</b>}
        </p>
        {move?.verdict && <Outcome ending={move} rules={example.rules} />}
      </>
    );
  };
  return (
    <ol class="felt example">
      {steps.map((step, index) => (
        <li key={index}>{drawn(step, index)}</li>
      ))}
      {order && (
        <li>{t("example.order", { names: order.map((player) => names[player]).join(", ") })}</li>
      )}
      {opens !== undefined && <li>{t("starts", { name: names[opens] ?? "" })}</li>}
      {wins !== undefined && <li>{t("wins", { name: names[wins] ?? "" })}</li>}
    </ol>
  );
}

function verbOf(step: Roll | Move, before: Roll | Move | undefined): string {
  if (step.type === "roll") return before?.type === "reroll" ? "rerolled" : "rolls";
  return step.type === "accept" && step.cup ? "accept-sees" : step.type;
}

/** Real dice have their cup beside them, and so are never taken for a claim. */
function InCup({ rules, cup = [], holds }: Seen & { rules: Ranking }): JSX.Element {
  const counts = (face: number): boolean => rules.hands === "poker" && !!holds?.includes(face);
  return (
    <span class="cupful">
      <Cup />
      <Dice faces={laidOut(cup)} lit={counts} />
    </span>
  );
}

function Outcome({ ending, rules }: { ending: Ending; rules: Partial<Rules> }): JSX.Element {
  const { verdict, changes = [], lives = [] } = ending;
  const loser = changes.findIndex((change) => change < 0);
  const said = {
    name: botNames([])[loser] ?? "",
    count: -(changes[loser] ?? 0),
    forfeit: t("example-forfeit"),
  };
  return (
    <p class="outcome">
      {verdict !== "conceded" && t(`hand-example.${verdict}`)}{" "}
      {loser >= 0 && (
        <>
          {t("hand-example.loses", said)} {rules.forfeit && t("forfeit", said)}{" "}
          <Lives left={lives[loser] ?? 0} of={rules.lives ?? USUAL_LIVES} />
        </>
      )}
    </p>
  );
}
