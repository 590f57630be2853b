import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { newKey } from "../browser/keys";
import { go, tablePath } from "../browser/navigation";
import { CopyButton } from "../components/copy";
import { Qr } from "../components/qr";
import { Confirm } from "../components/sheet";
import { useBestAddress } from "../hooks/addresses";
import { OtherSeats } from "../lobby/other-seats";
import { useTable } from "../table/context";
import { amendToken, forgetToken, tokenAt } from "../table/tokens/kept";
import { t } from "../words";

/** Where the reader's seat is open: on one more device, or on fewer. */
export function Devices({ onDone }: { onDone: () => void }): JSX.Element {
  const { session, table } = useTable();
  const signOutHere = (): void => {
    forgetToken(session.token);
    onDone();
    if (!tokenAt(table.code)) go("/");
  };
  const signOutOthers = (): void => {
    const kept = tokenAt(table.code);
    if (!kept) return;
    // Kept before it is sent: if the answer is lost, it is the only way back in.
    const key = kept.next ?? newKey();
    amendToken(kept.token, { next: key });
    session.send({ type: "sign-out-others", key }, () =>
      session.news.post(t("sign-out-others.done")),
    );
  };
  return (
    <>
      <OtherSeats onChosen={onDone} />
      <h3>{t("move-seat")}</h3>
      <PrivateLink key={session.token} />
      <h3>{t("devices.sign-out")}</h3>
      <div class="tiles">
        <Confirm label={t("sign-out")} question={t("sign-out.question")} onConfirm={signOutHere} />
        <Confirm
          label={t("sign-out-others")}
          question={t("sign-out-others.question")}
          onConfirm={signOutOthers}
        />
      </div>
    </>
  );
}

/** The link that is this seat. It takes a second tap, because a neighbour could scan it. */
function PrivateLink(): JSX.Element {
  const { session, table } = useTable();
  const [revealed, setRevealed] = useState(false);
  const address = useBestAddress();
  const link = `${address}${tablePath(table.code)}#seat=${session.token}&member=${table.you}`;
  return (
    <>
      <p>{t("move-seat.help")}</p>
      {revealed ? (
        <Qr link={link} />
      ) : (
        <button type="button" onClick={() => setRevealed(true)}>
          {t("move-seat.reveal")}
        </button>
      )}
      <CopyButton text={link} label={t("move-seat.copy")} />
    </>
  );
}
