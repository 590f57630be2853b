import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { stored } from "../browser/storage";
import { Link } from "../components/link";
import type { Tell } from "../generated/coach";
import type { PastGame } from "../generated/protocol";
import { levelName } from "../lobby/levels";
import { played } from "../past/played";
import { t } from "../words";
import { AccuracyOverTime } from "./accuracy";
import { useOwnLessons } from "./asking";
import { inTen } from "./remarks";

/** The reader's accuracy in each of this device's games, which outlasts their logs. */
export const ownAccuracies = stored<[string, number][]>("accuracies", []);

/** How the reader plays, by the games on this device. */
export function Progress({ games }: { games: PastGame[] }): JSX.Element | null {
  const { answer: lessons, accuracies } = useOwnLessons();
  useEffect(() => {
    const known = new Map(ownAccuracies.peek());
    ownAccuracies.value = played.peek().flatMap(([id, player]): [string, number][] => {
      const accuracy = accuracies.games[id]?.[player ?? -1] ?? known.get(id);
      return accuracy === undefined ? [] : [[id, accuracy]];
    });
  }, [JSON.stringify(accuracies.games)]);
  const graded = ownAccuracies.value.map(([id, accuracy]) => ({
    id,
    accuracy,
    linked: id in accuracies.games,
  }));
  const records = recordsIn(games);
  if (!graded.length && !accuracies.waiting && !records.size) return null;
  return (
    <>
      <section class="card">
        <h2>{t("progress")}</h2>
        <AccuracyOverTime games={graded} waiting={accuracies.waiting} />
        {records.size > 0 && <AgainstLevels records={records} />}
        {lessons?.mistakes[0] && (
          <Link class="button" to="/puzzles?shelf=own">
            {t("progress.mistakes")}
          </Link>
        )}
      </section>
      {lessons && graded.length > 0 && <Tells tells={lessons.tells} />}
    </>
  );
}

type Records = Map<string, { ahead: number; behind: number }>;

function recordsIn(games: PastGame[]): Records {
  const [players, records]: [Map<string, number | null>, Records] = [
    new Map(played.value),
    new Map(),
  ];
  for (const { id, state, players: seated, places } of games) {
    const own = places[players.get(id) ?? -1];
    for (const [player, { level }] of seated.entries()) {
      const theirs = places[player];
      if (state !== "finished" || !level || !own || !theirs || own === theirs) continue;
      const record = records.get(level) ?? { ahead: 0, behind: 0 };
      record[own < theirs ? "ahead" : "behind"] += 1;
      records.set(level, record);
    }
  }
  return records;
}

function AgainstLevels({ records }: { records: Records }): JSX.Element {
  return (
    <>
      <h3>{t("progress.levels")}</h3>
      <ul class="records">
        {[...records].map(([level, record]) => (
          <li key={level}>
            {levelName(level)}
            <span
              class="risk"
              style={{ "--risk": `${(100 * record.ahead) / (record.ahead + record.behind)}%` }}
            />
            <b role="img" aria-label={t("progress.record", record)}>
              {record.ahead} : {record.behind}
            </b>
          </li>
        ))}
      </ul>
      <small>{t("progress.levels-about")}</small>
    </>
  );
}

function Tells({ tells }: { tells: Tell[] }): JSX.Element {
  return (
    <section class="card">
      <h2>{t("tells")}</h2>
      {tells.map(({ habit, side, times, cases }) => (
        <p key={habit} class="aside">
          {t(`tell-${habit}.${side}`, { share: inTen(times / cases, ".cases") })}{" "}
          <small>{t("tell-evidence", { times, cases })}</small>
        </p>
      ))}
      <small>{t(tells.length ? "tells.about" : "tells.none")}</small>
    </section>
  );
}
