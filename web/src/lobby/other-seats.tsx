import type { JSX } from "preact";
import { Brand } from "../components/brand";
import { useTable } from "../table/context";
import { memberName } from "../table/members";
import type { LinkedToken } from "../table/tokens/choice";
import { keepToken, tokensAt } from "../table/tokens/kept";
import { isolated, t } from "../words";

/** A private link was opened in a browser that has another seat at the table. */
export function SeatOffer({ offer }: { offer: LinkedToken }): JSX.Element {
  const { session, table } = useTable();
  const [own, name] = [memberName(table, table.you), memberName(table, offer.member)];
  return (
    <main class="page">
      <Brand />
      <section class="card">
        <h2>{t("seat-offer")}</h2>
        <p>{t("seat-offer.help", { name: own })}</p>
        <button
          type="button"
          class="primary named"
          onClick={() => session.choice.answerOffer(false)}
        >
          {t("seat-offer.stay", { name: own })}
        </button>
        <button type="button" class="named" onClick={() => session.choice.answerOffer(true)}>
          {name ? t("play-as", { name }) : t("seat-offer.take")}
        </button>
      </section>
    </main>
  );
}

/** The seats that this browser holds at the table, besides the one in this tab. */
export function OtherSeats({ onChosen }: { onChosen?: () => void }): JSX.Element {
  const { session, table } = useTable();
  const others = tokensAt(table.code).filter((kept) => kept.token !== session.token);
  const choose = (token: string) => (): void => {
    keepToken(table.code, token);
    onChosen?.();
  };
  return (
    <>
      {others.map(({ token, name }) => (
        <button key={token} type="button" class="named" onClick={choose(token)}>
          {name ? t("play-as", { name: isolated(name) }) : t("seat-offer.take")}
        </button>
      ))}
    </>
  );
}
