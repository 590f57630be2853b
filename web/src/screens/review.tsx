import type { JSX } from "preact";
import { gameReview, gameRoute, refusalWords, UNKNOWN_GAME } from "../api";
import { gamePath } from "../browser/navigation";
import { useJudged } from "../coach/asking";
import { CopyButton } from "../components/copy";
import { Languages } from "../components/fields";
import { PageBar } from "../components/page-bar";
import { Pieces } from "../components/pieces/set";
import { Problem } from "../components/problem";
import type { Kind } from "../games/kind";
import { fetchKind } from "../games/kinds";
import type { PastPlayer, ReviewAnswer } from "../generated/protocol";
import { useBestAddress } from "../hooks/addresses";
import { useAnswer } from "../hooks/answer";
import { gameInBrief } from "../past/asking";
import { GameInBrief } from "../past/game";
import { playerIn } from "../past/played";
import { hadRealDice } from "../past/words";
import { ReadingOf } from "../review/context";
import { capitalised, t } from "../words";
import { dayAndTime } from "../words/dates";
import { inReadersLanguage } from "../words/links";

/** A game by its own link, which says nothing of its table. */
export function ReviewScreen({ game }: { game: string }): JSX.Element {
  const { answer, status } = useAnswer(async () => {
    const reviewed = await gameReview(game);
    return { ...reviewed, kind: await fetchKind(reviewed.format) };
  }, [game]);
  const brief = useAnswer(() => gameInBrief(game), [game]).answer;
  const realDice = brief && hadRealDice(brief);
  const kind = answer?.kind;
  const link = useBestAddress() + gamePath(game);
  return (
    <div class="manual">
      <PageBar>{t("review")}</PageBar>
      <main class="page">
        {brief && (
          <GameInBrief
            game={brief}
            when={capitalised(dayAndTime(brief.began))}
            openAtFirst={!brief.review}
          />
        )}
        {realDice ? <p class="muted">{t("refusal-no-review")}</p> : status}
        {answer && !kind && <Problem reason={refusalWords(UNKNOWN_GAME)} />}
        {answer && kind && (
          <Judged {...{ game, kind, link }} plain={answer} looks={brief?.players ?? []} />
        )}
        {(kind || realDice) && (
          <div class="row">
            <CopyButton text={inReadersLanguage(link)} label={t("review-screen.copy")} />
            <a class="button" href={`${gameRoute(game)}/record`} download="dudo-game.json">
              {t("download-record")}
            </a>
          </div>
        )}
        <Languages />
      </main>
    </div>
  );
}

interface Props {
  game: string;
  kind: Kind;
  plain: ReviewAnswer;
  looks: PastPlayer[];
  link: string;
}

/** The plain review, until the one with every move judged takes its place. */
function Judged({ game, kind, plain, looks, link }: Props): JSX.Element {
  const { rounds, too_large } = plain.review as { rounds: unknown[]; too_large: boolean };
  const { answer, refused, status } = useJudged(game, too_large ? 0 : rounds.length);
  const progress = answer?.progress ?? Number(refused);
  return (
    <Pieces.Provider value={kind.pieces(plain.rules)}>
      {refused && status}
      <ReadingOf.Provider value={{ looks, reader: playerIn(game), progress, link }}>
        <kind.Review rules={plain.rules} review={answer?.review ?? plain.review} />
      </ReadingOf.Provider>
    </Pieces.Provider>
  );
}
