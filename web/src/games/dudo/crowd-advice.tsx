import type { JSX } from "preact";
import { type HouseRules, withOption } from "../../rules/house-rules";
import { under } from "../../rules/options";
import { t } from "../../words";
import { useDudoTable } from "./shapes";

const BEST_TABLE = 6;
const FEWER_DICE = 3;

export function CrowdAdvice({
  onAgree,
}: {
  onAgree: ((house: HouseRules) => void) | null;
}): JSX.Element | null {
  const { session, table } = useDudoTable();
  const { dice, loss } = table.rules;
  if (table.players.length <= BEST_TABLE) return null;
  return (
    <div class="aside stack">
      <p>{t("crowd")}</p>
      {onAgree && (
        <div class="row">
          <button
            type="button"
            {...session.unless(
              dice > FEWER_DICE ? null : t("option-dice.is", { count: dice }),
              () => onAgree(withOption(table, "dice", FEWER_DICE)),
            )}
          >
            {t("crowd.fewer-dice")}
          </button>
          <button
            type="button"
            {...session.unless(
              loss === "one" ? null : t(under(table.rules, "option-loss.difference")),
              () => onAgree(withOption(table, "loss", "difference")),
            )}
          >
            {t("crowd.difference")}
          </button>
        </div>
      )}
    </div>
  );
}
