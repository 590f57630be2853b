import "./puzzles.css";
import "../coach/words";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { gamePath, go, query } from "../browser/navigation";
import { useOwnLessons } from "../coach/asking";
import { Languages, Select } from "../components/fields";
import { Link } from "../components/link";
import { PageBar } from "../components/page-bar";
import { fetchKind, RULEBOOKS } from "../games/kinds";
import type { Mistake } from "../generated/coach";
import type { AnyView } from "../generated/protocol";
import { useAnswer } from "../hooks/answer";
import { t } from "../words";
import { Posed } from "./posed";
import {
  dailyRoute,
  mistakeRoute,
  noteAttempt,
  puzzleAt,
  SHELVES,
  type Shelf,
  score,
  stockRoute,
  wasTried,
} from "./shelves";

const GAMES = RULEBOOKS.flatMap((rulebook) => rulebook.games);

/** Today's puzzle, a stock of them from easy to hard, and the reader's own mistakes. */
export function PuzzleScreen(): JSX.Element {
  const asked = new URLSearchParams(query.value);
  const shelf = SHELVES.find((each) => each === asked.get("shelf")) ?? "daily";
  const game = GAMES.find((each) => each === asked.get("game")) ?? GAMES[0] ?? "";
  const turn = (to: Shelf, of = game): void =>
    go(`/puzzles?shelf=${to}&game=${of}`, "replaceState");
  const figures = score();
  return (
    <div class="manual">
      <PageBar>{t("puzzles")}</PageBar>
      <main class="page">
        <fieldset class="levels shelves" aria-label={t("puzzle-shelf")}>
          <div class="numbers">
            {SHELVES.map((each) => (
              <label key={each}>
                <input
                  type="radio"
                  name="shelf"
                  checked={each === shelf}
                  onChange={() => turn(each)}
                />
                <span>{t(`puzzle-shelf.${each}`)}</span>
              </label>
            ))}
          </div>
        </fieldset>
        {shelf === "daily" && (
          <Fetched route={dailyRoute()} title={() => t("puzzle-daily")}>
            <p class="muted centred">{t("puzzle-daily.done")}</p>
            <button type="button" class="primary" onClick={() => turn("easy")}>
              {t("puzzle-more")}
            </button>
          </Fetched>
        )}
        {shelf === "own" && <OwnMistakes />}
        {shelf !== "daily" && shelf !== "own" && (
          <>
            <FromStock key={shelf + game} game={game} shelf={shelf} />
            <Select
              label={t("choose-game")}
              value={game}
              among={GAMES.map((each) => [each, t(`game-${each}`)])}
              onChange={(each) => turn(shelf, each)}
            />
          </>
        )}
        {figures.tried > 0 && <p class="muted centred">{t("puzzle-score", figures)}</p>}
        <Languages />
      </main>
    </div>
  );
}

function FromStock({ game, shelf }: { game: string; shelf: Shelf }): JSX.Element {
  const firstUntried = (): number => {
    let number = 0;
    while (wasTried(stockRoute(game, shelf, number))) number += 1;
    return number;
  };
  const [number, setNumber] = useState(firstUntried);
  const title = (of: number): string => t("puzzle-count", { number: (number % of) + 1, of });
  const name = (of: number): string => stockRoute(game, shelf, number % of);
  return (
    <Fetched route={stockRoute(game, shelf, number)} title={title} name={name}>
      <NextButton onClick={() => setNumber(number + 1)} />
    </Fetched>
  );
}

function OwnMistakes(): JSX.Element {
  const { answer, status, accuracies } = useOwnLessons();
  const [current, setCurrent] = useState<Mistake | null>(null);
  const mistakes = answer?.mistakes ?? [];
  const at = mistakes.map(mistakeRoute).indexOf(current ? mistakeRoute(current) : "");
  const others = [...mistakes.slice(at + 1), ...mistakes.slice(0, Math.max(at, 0))];
  const next = (): Mistake | undefined =>
    others.find((each) => !wasTried(mistakeRoute(each))) ?? others[0];
  if (!current) {
    if (others.length) setCurrent(next() ?? null);
    const { waiting } = accuracies;
    const none = waiting ? t("progress.waiting", { count: waiting }) : answer && t("puzzle-none");
    return status ?? <p class="centred">{none}</p>;
  }
  const title = (): string => t("puzzle-count", { number: at + 1, of: mistakes.length });
  const review = (round: number): JSX.Element => (
    <Link to={`${gamePath(current.game)}?round=${round}`}>{t("puzzle-review")}</Link>
  );
  return (
    <Fetched route={mistakeRoute(current)} title={title} source={review}>
      {others.length > 0 && <NextButton onClick={() => setCurrent(next() ?? null)} />}
    </Fetched>
  );
}

function NextButton({ onClick }: { onClick: () => void }): JSX.Element {
  const turn = (): void => {
    onClick();
    scrollTo(0, 0);
  };
  return (
    <button type="button" class="primary" onClick={turn}>
      {t("puzzle-next")}
    </button>
  );
}

interface Props {
  route: string;
  title: (of: number) => string;
  /** What an attempt is noted under, where more routes than one lead to the same puzzle. */
  name?: (of: number) => string;
  /** A link to the round that it comes from. */
  source?: (round: number) => JSX.Element;
  /** What follows once it is answered. */
  children: ComponentChildren;
}

function Fetched({ route, title, name, source, children }: Props): JSX.Element {
  const { answer, status, refused } = useAnswer(async () => {
    const found = await puzzleAt(route);
    return { ...found, kind: await fetchKind(found.puzzle.format) };
  }, [route]);
  if (answer?.route !== route || !answer.kind)
    return (
      <div class="stack">
        {status}
        {refused && source && children}
      </div>
    );
  const { puzzle, kind, of = 1 } = answer;
  return (
    <Posed
      key={route}
      {...{ puzzle, kind }}
      title={title(of)}
      onAnswer={(solved) => noteAttempt(name?.(of) ?? route, solved)}
    >
      {children}
      {source?.((puzzle.view as AnyView).round)}
    </Posed>
  );
}
