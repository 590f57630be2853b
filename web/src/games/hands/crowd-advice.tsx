import type { JSX } from "preact";
import { type HouseRules, withOption } from "../../rules/house-rules";
import { t } from "../../words";
import { useHandTable } from "./shapes";

const BEST_TABLE = 8;

export function CrowdAdvice(props: {
  onAgree: ((house: HouseRules) => void) | null;
}): JSX.Element | null {
  const { table } = useHandTable();
  const { onAgree } = props;
  if (table.players.length <= BEST_TABLE || table.rules.lives === 1) return null;
  return (
    <div class="aside stack">
      <p>{t("hand-crowd")}</p>
      {onAgree && (
        <button type="button" onClick={() => onAgree(withOption(table, "lives", 1))}>
          {t("hand-crowd.one-life")}
        </button>
      )}
    </div>
  );
}
