import type { JSX } from "preact";
import { gamePath, usePlace } from "../browser/navigation";
import { stored } from "../browser/storage";
import { ownAccuracies, Progress } from "../coach/progress";
import { Link } from "../components/link";
import { PageBar } from "../components/page-bar";
import { Confirm } from "../components/sheet";
import type { PastGame } from "../generated/protocol";
import { useAnswer } from "../hooks/answer";
import { t } from "../words";
import { gamesNamed } from "./asking";
import { GameList } from "./list";
import { played } from "./played";

/** What the server last said of those games, which outlasts their logs and needs no network. */
const remembered = stored<PastGame[]>("played-games", []);

function inOrderOfPlay(games: PastGame[]): PastGame[] {
  return played.value.flatMap(([id]) => games.find((game) => game.id === id) ?? []);
}

/** Brings what is remembered up to date, and gives the ids that the server no longer has. */
async function refresh(ids: string[]): Promise<string[]> {
  if (!ids.length) return [];
  const { games } = await gamesNamed(ids);
  remembered.value = inOrderOfPlay([...games, ...remembered.peek()]);
  return ids.filter((id) => !games.some((game) => game.id === id));
}

function clear(): void {
  played.value = [];
  remembered.value = [];
  ownAccuracies.value = [];
}

/** The games played on this device. */
export function OwnGames(): JSX.Element {
  const ids = played.value.map(([id]) => id);
  const { answer: gone = [], status } = useAnswer(() => refresh(ids), ids);
  usePlace();
  const games = inOrderOfPlay(remembered.value);
  const lost = ids.filter((id) => gone.includes(id) && !games.some((game) => game.id === id));
  const footOf = ({ id, review }: PastGame): JSX.Element | null => {
    if (!review) return null;
    if (gone.includes(id)) return <small>{t("past-gone")}</small>;
    return (
      <Link class="button" to={gamePath(id)}>
        {t("review")}
      </Link>
    );
  };
  return (
    <div class="manual">
      <PageBar>{t("past-games")}</PageBar>
      <main class="page">
        {status}
        <Score games={games} />
        <Progress games={games} />
        <GameList games={games} Heading="h2" footOf={footOf} />
        {lost.length > 0 && <p class="muted">{t("past-gone.count", { count: lost.length })}</p>}
        {ids.length ? (
          <Confirm label={t("past-clear")} question={t("past-clear.question")} onConfirm={clear} />
        ) : (
          <p class="centred">{t("past-none")}</p>
        )}
      </main>
    </div>
  );
}

function Score({ games }: { games: PastGame[] }): JSX.Element | null {
  const players = new Map(played.value);
  const wins = games.filter(({ id, places }) => places.indexOf(1) === players.get(id)).length;
  if (!games.length) return null;
  return <p class="muted">{t("past-score", { games: games.length, wins })}</p>;
}
