import "./foyer.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { openTable } from "../api";
import { newKey } from "../browser/keys";
import { go, noteVisit, tablePath } from "../browser/navigation";
import { clubPath, keptClubs } from "../club/kept";
import { Brand } from "../components/brand";
import type { Looks } from "../components/faces/face";
import { Languages } from "../components/fields";
import { Link } from "../components/link";
import { Name } from "../components/name";
import { fetchPartAhead, partOnDemand } from "../components/on-demand";
import { Problem } from "../components/problem";
import type { OwnScreen } from "../games/kind";
import { fetchKind, kindOf } from "../games/kinds";
import { useAnswer } from "../hooks/answer";
import { useAttempt } from "../hooks/attempt";
import { CodeForm } from "../lobby/code-form";
import { LevelPicker } from "../lobby/levels";
import { LineUp } from "../lobby/line-up";
import { played } from "../past/played";
import { botLevel } from "../preferences";
import { GamePicker } from "../rules/game-picker";
import { type HouseRules, rulesTitle } from "../rules/house-rules";
import { lastRules, rememberRules } from "../rules/presets";
import { cupPath, guidePath, linkedRules, rulesPath } from "../rules/sharing";
import { RulesSummary } from "../rules/summary";
import { sitWithBots } from "../table/bot-game";
import { expectAt } from "../table/tokens/arrivals";
import { tonightsTable } from "../table/tokens/kept";
import { isolated, t } from "../words";

const RulesEditor = partOnDemand(async () => (await import("../rules/editor")).RulesEditor);

const CLUBS_SHOWN = 3;
const DUEL = 1;
const FULL_TABLE = 3;

const REGULARS: Looks[] = [
  { face: "captain", colour: "red" },
  { face: "diva", colour: "yellow" },
  { face: "gaucho", colour: "sky" },
  { face: "granny", colour: "pink" },
  { face: "sailor", colour: "teal" },
  { face: "pilot", colour: "violet" },
];

/** With `botsAtOnce` it is the link that starts a game against bots without a tap. */
export function Home({ botsAtOnce = false }: { botsAtOnce?: boolean }): JSX.Element {
  const [linked, setLinked] = useState(() => linkedRules(location.search));
  const [house, setHouse] = useState(() => linked?.house ?? lastRules());
  const [editing, setEditing] = useState(false);
  const { run, problem } = useAttempt();
  const { format } = house.kind;
  const { status } = useAnswer(() => fetchKind(format), [format]);
  const kind = kindOf(format);

  const playBots = (rivals: number): Promise<void> =>
    run(async () => {
      const code = await sitWithBots(house, rivals, botLevel.value);
      rememberRules(house);
      go(tablePath(code), botsAtOnce ? "replaceState" : "pushState");
    });
  const open = (screen: string, realDice?: boolean) => (): Promise<void> =>
    run(async () => {
      const key = screen ? null : newKey();
      const { code } = await openTable(house, key, realDice);
      if (key) expectAt(code, key, true);
      rememberRules(house);
      go(tablePath(code) + screen);
    });
  const agree = (chosen: HouseRules): void => {
    setEditing(false);
    setHouse(chosen);
    rememberRules(chosen);
    if (!linked) return;
    noteVisit({}, rulesPath(chosen));
    setLinked(linkedRules(location.search));
  };
  useEffect(() => {
    if (botsAtOnce && house.kind.hasBots) playBots(FULL_TABLE);
  }, []);
  // The cup has to open from here after the network has gone.
  useEffect(() => {
    if (kind && !botsAtOnce) fetchPartAhead(kind.CupMode);
  }, [kind]);

  const screens = kind?.screens.filter((each) => each.suits?.(house.rules) ?? true) ?? [];
  const tonight = tonightsTable();
  return (
    <main class="page foyer home">
      <div class="welcome">
        <Brand company={REGULARS} />
        <Link to={guidePath(house)}>{t("guide.about")}</Link>
      </div>
      <div class="ways-in">
        {tonight && (
          <Link class="button" to={tablePath(tonight)}>
            {t("back-to-table", { code: tonight })}
          </Link>
        )}
        {keptClubs.value.slice(0, CLUBS_SHOWN).map((club) => (
          <Link key={club.id} class="button second" to={clubPath(club)}>
            <Name>{t("club-named", { club: isolated(club.name) })}</Name>
          </Link>
        ))}
        <section class="card play-now">
          <GamePicker house={house} onChange={agree} />
          <button type="button" class="primary" onClick={open("")}>
            {t("start-table")}
          </button>
          {house.kind.hasBots && (
            <>
              <div class="rivals">
                <button type="button" class="second" onClick={() => playBots(DUEL)}>
                  <LineUp count={DUEL} />
                  {t("play-duel")}
                </button>
                <button type="button" class="second" onClick={() => playBots(FULL_TABLE)}>
                  <LineUp count={FULL_TABLE} />
                  {t("play-bots")}
                </button>
              </div>
              <LevelPicker format={format} />
            </>
          )}
          {problem}
          <button type="button" class="quiet" disabled={!kind} onClick={() => setEditing(true)}>
            {kind ? t("rules-are", { rules: rulesTitle(house) }) : t("rules")}
          </button>
          {!kind && status}
          {linked?.ignored.length ? (
            <Problem reason={t("link-ignored", { options: linked.ignored.join(", ") })} />
          ) : null}
          {linked?.foreign.length ? (
            <Problem reason={t("link-ignored.foreign", { options: linked.foreign.join(", ") })} />
          ) : null}
          {linked && kind && <RulesSummary house={house} />}
        </section>
        <section class="card">
          <CodeForm />
        </section>
        <div class="tiles">
          <button type="button" onClick={open("", true)}>
            <b>{t("scorepad")}</b>
            <small>{t("scorepad.about")}</small>
          </button>
          {screens.flatMap(tileOf)}
          <button type="button" onClick={open("/screen")}>
            <b>{t("big-screen")}</b>
            <small>{t("big-screen.about")}</small>
          </button>
          {tileOf({ path: cupPath(house), tile: "cup-mode" })}
          {tileOf({ path: "/clubs", tile: "club" })}
          {tileOf({ path: "/puzzles", tile: "puzzles" })}
        </div>
        {played.value.length > 0 && (
          <Link class="button" to="/games">
            {t("past-games")}
          </Link>
        )}
      </div>
      <Languages />
      {editing && <RulesEditor house={house} onDone={agree} onCancel={() => setEditing(false)} />}
    </main>
  );
}

function tileOf({ path, tile }: Pick<OwnScreen, "path" | "tile">): JSX.Element[] {
  if (!tile) return [];
  return [
    <Link key={path} class="button" to={path}>
      <b>{t(tile)}</b>
      <small>{t(`${tile}.about`)}</small>
    </Link>,
  ];
}
