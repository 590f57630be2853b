import type { JSX } from "preact";
import { go, tablePath } from "../browser/navigation";
import { useAttempt } from "../hooks/attempt";
import { EASIEST } from "../preferences";
import type { HouseRules } from "../rules/house-rules";
import { sitWithBots } from "../table/bot-game";
import { lessonTable } from "../table/play/lesson";
import { learn } from "../table/play/tips";
import { t } from "../words";

interface Props {
  house: HouseRules;
  /** The tips that the lesson makes needless. */
  taught: string[];
}

/** Sits the reader down with one bot, for a first round that the game's coach talks through. */
export function LessonButton({ house, taught }: Props): JSX.Element {
  const { run, problem } = useAttempt();
  const begin = async (): Promise<void> => {
    lessonTable.value = await sitWithBots(house, 1, EASIEST);
    learn(...taught);
    go(tablePath(lessonTable.value));
  };
  return (
    <>
      <button type="button" class="primary" onClick={() => run(begin)}>
        {t("guide-lesson")}
      </button>
      {problem}
    </>
  );
}
