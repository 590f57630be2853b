import type { JSX } from "preact";
import { Icon } from "../../../components/icon";
import type { ShowdownJson, ViewJson } from "../../../generated/games/hands";
import { Claim } from "../../../table/play/claim";
import { capitalised, t } from "../../../words";
import { StandingChance } from "../coach/hints";
import { DrawnHand } from "../pieces/hand";
import { useHandTable } from "../shapes";
import { handWords } from "../words/hands";
import { moveNotice } from "../words/round";
import { outcomeWords } from "../words/showdown";

export function StandingClaim({ view: { claim, last } }: { view: ViewJson }): JSX.Element {
  const { table } = useHandTable();
  if (!claim) {
    return (
      <div class="no-bid">
        <p>{t("no-claim-yet")}</p>
        {last && <small>{outcomeWords(table, last).join(" ")}</small>}
      </div>
    );
  }
  return (
    <Claim key={`${claim.player} ${claim.hand}`} player={claim.player}>
      <DrawnHand hand={claim.hand} />
      <b class="in-words">{capitalised(handWords(table.rules, claim.hand))}</b>
      <StandingChance />
    </Claim>
  );
}

export function RoundNotices({ view }: { view: ViewJson }): JSX.Element {
  const notice = moveNotice(useHandTable().table, view);
  return (
    <div class="hand-notices">
      {view.direction < 0 && (
        <p class="special reversed">
          <Icon icon="again" /> {t("play-reversed")}
        </p>
      )}
      {notice && (
        <p key={notice} class="special">
          {notice}
        </p>
      )}
    </div>
  );
}

export function RoundTitle(props: { view: ViewJson; showdown?: ShowdownJson }): JSX.Element {
  const { preset, rules } = useHandTable().table;
  const game = rules.hands === "poker" ? "poker-dice" : preset === "mexicali" ? preset : "mia";
  return (
    <>
      <span class="muted">{t("round", { round: (props.showdown ?? props.view).round })}</span>{" "}
      <b class="total">{t(`game-${game}`)}</b>
    </>
  );
}
