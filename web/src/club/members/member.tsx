import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { usePlace } from "../../browser/navigation";
import { Face } from "../../components/faces/face";
import { Problem } from "../../components/problem";
import type { MemberPage, Rivalry, RosterMember, Standing } from "../../generated/clubs";
import { useAnswer } from "../../hooks/answer";
import { t } from "../../words";
import { decimal } from "../../words/numbers";
import { askClub } from "../api";
import { useClub } from "../context";
import { Screen } from "../parts/screen";
import { Games } from "../results/games";
import { seasonName } from "../standings/choice";
import { MemberAccuracy } from "./accuracy";
import { RatingChart } from "./chart";
import { MemberLink } from "./link";
import { rosterMember } from "./roster";

const RIVALS_SHOWN = 12;

export function MemberScreen({ id }: { id: number }): JSX.Element {
  const member = rosterMember(useClub().club, id);
  return (
    <Screen title={member?.name ?? t("club")}>
      {member ? <Asked member={member} /> : <Problem reason={t("refusal-not-on-roster")} />}
    </Screen>
  );
}

function Asked({ member }: { member: RosterMember }): JSX.Element {
  const { club } = useClub();
  const { answer, status } = useAnswer(
    () => askClub<MemberPage>(club.id, `/members/${member.id}`),
    [club.version, member.id],
  );
  return answer ? <Career member={member} page={answer} /> : <div>{status}</div>;
}

function Career({ member, page }: { member: RosterMember; page: MemberPage }): JSX.Element {
  const { club, charts } = page;
  usePlace();
  return (
    <>
      <section class="felt club-portrait">
        <Face of={member} />
        {member.retired && <p>{t("club-member.retired")}</p>}
        {page.all_time ? (
          <>
            <Figures title={seasonName(club, club.seasons.length)} standing={page.season} />
            {club.seasons.length > 1 && (
              <Figures title={seasonName(club, null)} standing={page.all_time} />
            )}
          </>
        ) : (
          <p>{t("club-member.new")}</p>
        )}
      </section>
      {page.all_time && (
        <>
          <section class="card">
            <h2>{t("club-column.rating")}</h2>
            {Object.entries(charts).map(([game, chart]) => (
              <RatingChart key={game} game={game} chart={chart} />
            ))}
            <small>{t("club-counting.rating")}</small>
          </section>
          <MemberAccuracy member={member.id} results={page.recent.results} />
          <Rivalries rivalries={page.rivalries} />
          <section class="card">
            <h2>{t("club-games")}</h2>
            <Games member={member.id} latest={page.recent} />
          </section>
        </>
      )}
    </>
  );
}

function Figures({ title, standing }: { title: string; standing: Standing | null }): JSX.Element {
  return (
    <div>
      <h2>{title}</h2>
      <dl>
        {(["rank", "games", "wins", "points"] as const).map((key) => (
          <div key={key}>
            <dt>{t(`club-column.${key}`)}</dt>
            <dd>{standing ? decimal(standing[key]) : "–"}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Rivalries({ rivalries }: { rivalries: Rivalry[] }): JSX.Element {
  const { club } = useClub();
  const [whole, setWhole] = useState(false);
  const shown = whole ? rivalries : rivalries.slice(0, RIVALS_SHOWN);
  return (
    <section class="card">
      <h2>{t("club-rivals")}</h2>
      <small>{t("club-rivals.about")}</small>
      <ul class="club-rivals">
        {shown.map(({ rival, ahead, behind, level }) => (
          <li key={rival}>
            <MemberLink club={club} id={rival} />
            <span class="club-balance" aria-hidden="true">
              {[ahead, level, behind].map((count, part) => (
                <i key={part} style={{ flexGrow: count }} />
              ))}
            </span>
            <b role="img" aria-label={t("club-rivals.record", { ahead, behind, level })}>
              {ahead} : {behind}
              {level > 0 && <small>{t("club-rivals.level", { level })}</small>}
            </b>
          </li>
        ))}
      </ul>
      {shown.length < rivalries.length && (
        <button type="button" class="quiet" onClick={() => setWhole(true)}>
          {t("club-standings.whole", { count: rivalries.length })}
        </button>
      )}
    </section>
  );
}
