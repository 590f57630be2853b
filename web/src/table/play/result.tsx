import type { JSX } from "preact";
import { gamePath } from "../../browser/navigation";
import { Name } from "../../components/name";
import { Cup } from "../../components/pieces/set";
import type { AnyView } from "../../generated/protocol";
import { StartButton } from "../../lobby/start";
import { t } from "../../words";
import { resultWords } from "../../words/turn";
import { useTable } from "../context";
import { isHost, members } from "../members";

export function Winner({ view }: { view: AnyView }): JSX.Element {
  const { table } = useTable();
  const won = view.winner !== null;
  const ranked = members(table).sort((one, other) => other.wins - one.wins);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to scroll it
    <section class="felt winner" aria-label={t("result")} tabIndex={0}>
      <div class="trophy">
        {won && (
          <svg class="crown" viewBox="0 0 60 40" aria-hidden="true">
            <path d="M7 38 1 8l16 12L30 1l13 19L59 8l-6 30z" />
          </svg>
        )}
        <Cup />
      </div>
      <h2>{resultWords(table)}</h2>
      <table class="score">
        <caption>{t("games-won")}</caption>
        <tbody>
          {ranked.map((member) => (
            <tr key={member.id}>
              <th scope="row">
                <Name>{member.name}</Name>
              </th>
              <td>{member.wins}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Result({ view }: { view: AnyView }): JSX.Element {
  const { session, table } = useTable();
  return (
    <main class="play">
      <Winner view={view} />
      <div class="dock idle">
        <StartButton label={t("rematch")} />
        <a class="button" href={gamePath(table.game_id ?? "")} target="_blank" rel="noopener">
          {t("review")}
        </a>
        {isHost(table) && (
          <button type="button" onClick={() => session.send({ type: "end" })}>
            {t("to-lobby")}
          </button>
        )}
      </div>
    </main>
  );
}
