import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { noteVisit, usePlace } from "../browser/navigation";
import { Face } from "../components/faces/face";
import { Languages } from "../components/fields";
import { Link } from "../components/link";
import { Name } from "../components/name";
import { PageBar } from "../components/page-bar";
import { Sheet } from "../components/sheet";
import type { ClubPage as Answer, Results } from "../generated/clubs";
import { useAnswer } from "../hooks/answer";
import { PastTournaments, TournamentCard } from "../tournament";
import { isolated, t } from "../words";
import { askClub } from "./api";
import { useClub } from "./context";
import { clubPath } from "./kept";
import { NamePicker } from "./members/name-picker";
import { memberPath, readerIn } from "./members/roster";
import { Evening } from "./results/evening";
import { ResultList } from "./results/result";
import { type Choice, choiceIn, queryOf } from "./standings/choice";
import { Standings } from "./standings/standings";
import { Tonight } from "./tonight/tonight";

const LATEST_GAMES = 3;

/** What the club's link opens: who the reader is, tonight's tables, the standings and the games. */
export function ClubPage(): JSX.Element {
  const { club, tonight, refresh } = useClub();
  const [wished, setWished] = useState(location.search);
  const choice = choiceIn(club, wished);
  const { answer, status } = useAnswer(
    () => askClub<Answer>(club.id, queryOf(choice)),
    [club.version, choice],
  );
  const choose = (chosen: Choice): void => {
    noteVisit({}, location.pathname + queryOf(chosen));
    setWished(queryOf(chosen));
  };
  return (
    <div class="club club-page">
      <PageBar>
        <Name>{club.name}</Name>
      </PageBar>
      <main class="page">
        <div class="club-evening">
          {tonight.tournament !== null && (
            <TournamentCard club={club} number={tonight.tournament} />
          )}
          <Reader />
          {!readerIn(club) && (
            <section class="card">
              <h2>{t("club-who")}</h2>
              <NamePicker club={club} onPicked={refresh} />
            </section>
          )}
          <Tonight />
          {club.keeper && (
            <div class="tiles">
              <Link class="button" to={clubPath(club, "/tournament/new")}>
                {t("club-keeper.tournament")}
              </Link>
              <Link class="button" to={clubPath(club, "/keeper")}>
                {t("club-keeper")}
              </Link>
            </div>
          )}
        </div>
        <div>
          {status}
          {answer && (
            <>
              <Standings page={answer} choice={choice} onChoose={choose} />
              <Evening recent={answer.recent} />
              <LatestGames recent={answer.recent} />
            </>
          )}
          <PastTournaments club={club} />
          <Languages />
        </div>
      </main>
    </div>
  );
}

function Reader(): JSX.Element {
  const { club, refresh } = useClub();
  const [changing, setChanging] = useState(false);
  const me = readerIn(club);
  const picked = async (): Promise<void> => {
    await refresh();
    setChanging(false);
  };
  const invite = (
    <Link class="button" to={clubPath(club, "/links")}>
      {t("club-links.invite")}
    </Link>
  );
  if (!me) return club.keeper ? invite : <p class="muted centred">{t("club-who.welcome")}</p>;
  return (
    <>
      <div class="club-reader">
        <Face of={me} />
        <div>
          <Link to={memberPath(club, me.id)}>
            <Name>{me.name}</Name>
          </Link>
          <button type="button" class="quiet" onClick={() => setChanging(true)}>
            {t("club-who.change")}
          </button>
        </div>
        {invite}
      </div>
      {me.retired && <p class="aside">{t("refusal-retired", { name: isolated(me.name) })}</p>}
      {changing && (
        <Sheet title={t("club-who")} closer={t("cancel")} onClose={() => setChanging(false)}>
          <NamePicker club={club} onPicked={picked} />
        </Sheet>
      )}
    </>
  );
}

function LatestGames({ recent: { results } }: { recent: Results }): JSX.Element | null {
  const { club } = useClub();
  usePlace();
  if (!results.length) return null;
  return (
    <section class="card">
      <h2>{t("club-games.latest")}</h2>
      <ResultList results={results.slice(0, LATEST_GAMES)} />
      {results.length > LATEST_GAMES && (
        <Link class="button" to={clubPath(club, "/games")}>
          {t("club-games.all")}
        </Link>
      )}
    </section>
  );
}
