import type { JSX } from "preact";
import { gameReview, gameRoute, refusalWords, UNKNOWN_GAME } from "../api";
import { gamePath } from "../browser/navigation";
import { CopyButton } from "../components/copy";
import { Languages } from "../components/fields";
import { PageBar } from "../components/page-bar";
import { Pieces } from "../components/pieces/set";
import { Problem } from "../components/problem";
import { fetchKind } from "../games/kinds";
import { useBestAddress } from "../hooks/addresses";
import { useAnswer } from "../hooks/answer";
import { t } from "../words";
import { inReadersLanguage } from "../words/links";

/** A game by its own link, which says nothing of its table. */
export function ReviewScreen({ game }: { game: string }): JSX.Element {
  const { answer, status } = useAnswer(async () => {
    const reviewed = await gameReview(game);
    return { ...reviewed, kind: await fetchKind(reviewed.format) };
  }, [game]);
  const kind = answer?.kind;
  const address = useBestAddress();
  return (
    <div class="manual">
      <PageBar>{t("review")}</PageBar>
      <main class="page">
        {status}
        {answer && !kind && <Problem reason={refusalWords(UNKNOWN_GAME)} />}
        {answer && kind && (
          <Pieces.Provider value={kind.pieces(answer.rules)}>
            <kind.Review rules={answer.rules} review={answer.review} />
            <div class="row">
              <CopyButton
                text={inReadersLanguage(address + gamePath(game))}
                label={t("review.copy")}
              />
              <a class="button" href={`${gameRoute(game)}/record`} download="dudo-game.json">
                {t("download-record")}
              </a>
            </div>
          </Pieces.Provider>
        )}
        <Languages />
      </main>
    </div>
  );
}
