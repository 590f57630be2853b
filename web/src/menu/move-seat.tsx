import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBestAddress } from "../components/addresses";
import { CopyButton } from "../components/copy";
import { Qr } from "../components/qr";
import { tablePath } from "../navigation";
import { useTable } from "../table/session";
import { t } from "../words";

/** The link that is this seat. It takes a second tap, because a neighbour could scan it. */
export function MoveSeat(): JSX.Element {
  const { session, table } = useTable();
  const [revealed, setRevealed] = useState(false);
  const address = useBestAddress();
  const link = `${address}${tablePath(table.code)}#seat=${session.token}`;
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
