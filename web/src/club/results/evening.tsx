import type { JSX } from "preact";
import { meanOf } from "../../coach/accuracy";
import { useAccuracies } from "../../coach/asking";
import type { Results, ResultView } from "../../generated/clubs";
import { useAnswer } from "../../hooks/answer";
import { t } from "../../words";
import { day } from "../../words/dates";
import { askClub } from "../api";
import { useClub } from "../context";
import { MemberLink } from "../members/link";
import { isCounted } from "./result";

/** Seconds between two games, past which they belong to different evenings. */
const NIGHT = 6 * 3600;
/** As many as the server grades at once. */
const MOST_GAMES = 50;

/** The results of the latest evening, which may run past the first page. */
async function latestEvening(
  club: string,
  page: Results,
  later: ResultView[] = [],
): Promise<ResultView[]> {
  const all = [...later, ...page.results];
  const gap = all.findIndex((each, place) => (all[place - 1]?.began ?? 0) - each.ended > NIGHT);
  if (gap >= 0 || !page.more || all.length >= MOST_GAMES)
    return all.slice(0, gap < 0 ? MOST_GAMES : Math.min(gap, MOST_GAMES));
  return latestEvening(
    club,
    await askClub<Results>(club, `/results?before=${all.at(-1)?.number}`),
    all,
  );
}

/** By member, a figure for each game that counted for them and has one. */
function byMember(
  results: ResultView[],
  figure: (result: ResultView, seat: number) => number | null | undefined,
): [number, number[]][] {
  const found = new Map<number, number[]>();
  for (const result of results)
    for (const [seat, { member, points }] of result.seats.entries()) {
      const own = points === null ? null : figure(result, seat);
      if (member !== null && typeof own === "number")
        found.set(member, [...(found.get(member) ?? []), own]);
    }
  return [...found];
}

/** Everyone who shares the highest figure. */
function leaders(figures: [number, number][]): { members: number[]; figure: number } {
  const figure = Math.max(...figures.map(([, own]) => own));
  return { members: figures.filter(([, own]) => own === figure).map(([member]) => member), figure };
}

/** The latest evening in brief: who won the most, and who played best. */
export function Evening({ recent }: { recent: Results }): JSX.Element | null {
  const { club } = useClub();
  const { answer = [] } = useAnswer(
    () => latestEvening(club.id, recent),
    [club.version, recent.results[0]?.number],
  );
  const games = answer.filter(isCounted);
  const accuracies = useAccuracies(games.flatMap(({ review }) => review ?? []));
  const first = games.at(-1);
  if (!first) return null;

  const won = byMember(games, ({ seats, cut_short }, seat) =>
    seats[seat]?.place === 1 && !cut_short ? 1 : null,
  );
  const winners = leaders(won.map(([member, wins]) => [member, wins.length]));
  const graded = byMember(games, ({ review }, seat) => accuracies.games[review ?? ""]?.[seat]);
  // One good game does not outrank a whole evening's play.
  const enough = Math.max(...graded.map(([, own]) => own.length)) / 2;
  const regulars = graded.filter(([, own]) => own.length >= enough);
  const sharpest = leaders(regulars.map(([member, own]) => [member, meanOf(own)]));
  const row = (title: string, members: number[], figure: string): JSX.Element => (
    <div>
      <dt>
        {title} <small>· {figure}</small>
      </dt>
      <dd>
        {members.map((member) => (
          <MemberLink key={member} club={club} id={member} />
        ))}
      </dd>
    </div>
  );
  return (
    <section class="card club-summary">
      <div class="heading">
        <h2>{t("evening")}</h2>
        <small>
          {day(first.began)} · {t("club-figures.games", { count: games.length })}
        </small>
      </div>
      <dl>
        {won.length > 0 && row(t("evening.wins"), winners.members, `${winners.figure}`)}
        {regulars.length > 0 &&
          !accuracies.waiting &&
          row(
            t("sharpest"),
            sharpest.members,
            t("grade-accuracy.figure", { accuracy: `${sharpest.figure}%` }),
          )}
      </dl>
      {accuracies.waiting > 0 && (
        <small>{t("progress.waiting", { count: accuracies.waiting })}</small>
      )}
    </section>
  );
}
