import { useEffect, useState } from "preact/hooks";
import { ask, gameRoute } from "../api";
import type { Accuracies, JudgedAnswer, Lessons } from "../generated/coach";
import { type Answered, useAnswer } from "../hooks/answer";
import { played } from "../past/played";

const WHILE_WATCHED = 400;
const IN_THE_BACKGROUND = 1_000;

/** An answer that the server works towards, asked for again until it is whole. */
function useGrowing<T>(
  asking: () => Promise<T>,
  question: unknown[],
  pause: (answer: T) => number | null,
): Answered<T> {
  const [tries, setTries] = useState(0);
  const answered = useAnswer(asking, [question, tries]);
  const { answer } = answered;
  useEffect(() => {
    const wait = answer === undefined ? null : pause(answer);
    if (wait === null) return;
    const timer = setTimeout(() => setTries(tries + 1), wait);
    return () => clearTimeout(timer);
  }, [answer]);
  return answered;
}

/** A game's review with every move judged. With no `rounds` there is nothing to ask for. */
export function useJudged(game: string, rounds: number): Answered<JudgedAnswer> {
  return useGrowing<JudgedAnswer>(
    async () => (rounds ? ask(`${gameRoute(game)}/judged?rounds=${rounds}`) : { progress: 1 }),
    [game, rounds],
    ({ progress }) => (progress < 1 ? WHILE_WATCHED : null),
  );
}

export function useAccuracies(ids: string[]): Accuracies {
  const none = { games: {}, waiting: 0 };
  const { answer } = useGrowing<Accuracies>(
    async () =>
      ids.length ? ask(`/api/accuracies?ids=${ids.map(encodeURIComponent).join()}`) : none,
    ids,
    ({ waiting }) => (waiting ? IN_THE_BACKGROUND : null),
  );
  return answer ?? none;
}

/** What this device's games teach, which grows as they are judged. */
export function useOwnLessons(): Answered<Lessons> & { accuracies: Accuracies } {
  const games = played.value.filter(([, player]) => player !== null);
  const accuracies = useAccuracies(games.map(([id]) => id));
  const judged = Object.keys(accuracies.games).length;
  const lessons = useAnswer(() => ask<Lessons>("/api/lessons", { games }), [games, judged]);
  return { ...lessons, accuracies };
}
