import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Prospects } from "../coach/prospects";
import { comparison, moveName, whyWords } from "../coach/remarks";
import type { Prospect, Teller } from "../coach/shapes";
import { Pieces } from "../components/pieces/set";
import type { Kind } from "../games/kind";
import type { Puzzle } from "../generated/coach";
import type { AnyView } from "../generated/protocol";
import { rulesTitle } from "../rules/house-rules";
import { capitalised, t } from "../words";

interface Props {
  puzzle: Puzzle;
  kind: Kind;
  title: string;
  onAnswer: (solved: boolean) => void;
  /** What follows the answer. */
  children: ComponentChildren;
}

/** A position and a few moves. Once one is chosen, the cups open and the moves are compared. */
export function Posed({ puzzle, kind, title, onAnswer, children }: Props): JSX.Element {
  const [chosen, setChosen] = useState<number | null>(null);
  const { preset, cups, whys } = puzzle;
  const rules = { ...kind.presets[preset], ...puzzle.changes };
  const view = puzzle.view as AnyView;
  const prospects = puzzle.prospects as Prospect[];
  const known = puzzle.players.length ? puzzle.players : t("bot-names").split(", ");
  const names = known.map((name, player) => (player === view.player ? t("puzzle-you") : name));
  const teller = kind.teller(rules);
  const choose = (index: number): void => {
    setChosen(index);
    onAnswer(whys[index] === null);
  };
  return (
    <Pieces.Provider value={kind.pieces(rules)}>
      <div class="heading">
        <h2>{title}</h2>
        <small>{rulesTitle({ kind, rules, preset })}</small>
      </div>
      <div class="felt stack position">
        <kind.Position {...{ rules, names, view }} cups={chosen === null ? null : cups} />
      </div>
      {chosen === null ? (
        <section class="stack">
          <h3>{t("puzzle-question")}</h3>
          <div class="puzzle-answers">
            {prospects.map((each, index) => (
              <button key={index} type="button" onClick={() => choose(index)}>
                {each.move ? teller.drawn(each.move) : capitalised(moveName(teller, each))}
              </button>
            ))}
          </div>
        </section>
      ) : (
        <>
          <Solution {...{ puzzle, teller, chosen }} />
          {children}
        </>
      )}
    </Pieces.Provider>
  );
}

function Solution(props: { puzzle: Puzzle; teller: Teller; chosen: number }): JSX.Element | null {
  const { puzzle, teller, chosen } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const judged = (puzzle.prospects as Prospect[]).map((each, index) => ({
    ...each,
    why: puzzle.whys[index],
  }));
  const [better, second] = [...judged].sort((one, other) => one.loss - other.loss);
  const made = judged[chosen];
  const worse = made === better ? second : made;
  if (!better || !made || !worse?.why) return null;
  const contrast = { better, worse, why: worse.why };
  return (
    <section class={made === better ? "card solution right" : "card solution"}>
      <h3 ref={heading} tabIndex={-1}>
        {made === better
          ? t("puzzle-right")
          : t("puzzle-wrong", { move: moveName(teller, better) })}
      </h3>
      <p>
        {comparison(teller, contrast)} {whyWords(teller, contrast)}
      </p>
      <Prospects teller={teller} prospects={judged} made={made.move} />
      <small>{t("puzzle-cups")}</small>
    </section>
  );
}
