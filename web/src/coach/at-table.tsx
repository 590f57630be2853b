// What the coach says during a game. Its words come late, and so does this.

import "./at-table.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ask, tableRoute } from "../api";
import type { LookedBack } from "../generated/coach";
import { useTable } from "../table/context";
import { diceCovered } from "../table/play/cover";
import { movesMade } from "../table/play/moves";
import { t } from "../words";
import { comparison, moveName, whyWords } from "./remarks";
import type { Contrast } from "./shapes";

const TOLD_BY_THE_RISKS = ["doubt", "calza", "concede", "caught", "later"];
const FAR_RISKIER = 0.2;

/** Both risks. Where they do not make the case by themselves, the rest of it too. */
export function Compared({ contrast }: { contrast: Contrast }): JSX.Element {
  const { kind, rules } = useTable().table;
  const teller = kind.teller(rules);
  const { better, worse, why } = contrast;
  const isPlain = TOLD_BY_THE_RISKS.includes(why) || worse.risk - better.risk >= FAR_RISKIER;
  return (
    <>
      {comparison(teller, contrast)} {!isPlain && whyWords(teller, contrast)}
    </>
  );
}

/** The latest round that was asked about, and what is still to be said of it. */
const latest = signal<{ round: string; contrast?: Contrast | null }>({ round: "" });

/** The reader's mistake in the round that has just ended, until they move again or wave it away. */
export function SecondLook({ otherwise }: { otherwise?: JSX.Element | null }): JSX.Element {
  const { session, table } = useTable();
  const { kind, rules, view } = table;
  const round = `${table.game_id} ${view?.last?.round}`;
  const moved = movesMade(table).some(({ player }) => player === view?.player);
  useEffect(() => {
    if (latest.peek().round === round || moved || !session.token) return;
    latest.value = { round };
    const asked = { token: session.token, game: table.game, round: view?.last?.round };
    ask<LookedBack>(`${tableRoute(table.code)}/look-back`, asked).then(
      ({ contrast }) => {
        if (latest.peek().round === round)
          latest.value = { round, contrast: contrast as Contrast | null };
      },
      // Nobody asked for it, so nobody has to hear that it did not come.
      () => undefined,
    );
  }, [round]);

  const { contrast } = latest.value;
  const hushed = diceCovered.value || !session.reveals.told.value;
  if (!contrast || latest.value.round !== round || moved || hushed) return <>{otherwise}</>;
  const dismiss = (): void => {
    latest.value = { round };
  };
  return (
    <p class="speech tip second-look">
      <button type="button" onClick={dismiss}>
        {t("tip.got-it")}
      </button>
      <span>
        <b>{t("second-look", { move: moveName(kind.teller(rules), contrast.better) })}</b>{" "}
        <Compared contrast={contrast} />
      </span>
    </p>
  );
}
