import type { JSX } from "preact";
import { t } from "../../words";
import { useTable } from "../context";

/** For a player who is out: a secret guess at each claim. */
export function Guess(): JSX.Element {
  const { session, table } = useTable();
  const { game, guesses, view } = table;
  const claim = guesses?.claim ?? null;
  const player = view?.player ?? -1;
  const [right = 0, scored = 0] = [guesses?.right[player], guesses?.scored[player]];
  const answer = (holds: boolean, key: string): JSX.Element => (
    <button
      type="button"
      aria-pressed={guesses?.mine === holds}
      {...session.unless(claim === null ? t("guess.wait") : null, () =>
        session.send({ type: "guess", game, claim: claim ?? 0, holds }),
      )}
    >
      {t(key)}
    </button>
  );
  return (
    <fieldset class="guess" aria-label={t("guess")}>
      {answer(true, "guess.true")}
      {answer(false, "guess.false")}
      <small>{scored ? t("guess.score", { right, scored }) : t("guess.about")}</small>
    </fieldset>
  );
}
