import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tablePath } from "../browser/navigation";
import { CopyButton } from "../components/copy";
import { Select } from "../components/fields";
import { Qr } from "../components/qr";
import { useAddresses } from "../hooks/addresses";
import { useTable } from "../table/context";
import { t } from "../words";
import { inReadersLanguage } from "../words/links";

export function Invitation(): JSX.Element {
  const { code } = useTable().table;
  const addresses = useAddresses();
  const [chosen, setChosen] = useState<string>();
  const address = chosen ?? addresses?.[0];
  const link = (address ?? location.origin) + tablePath(code);
  // The QR code is simpler without the language.
  const sent = inReadersLanguage(link);
  const share = (): Promise<void> => navigator.share({ url: sent }).catch(() => undefined);
  return (
    <div class="invitation">
      {address && <Qr link={link} />}
      <div class="stack">
        <p>
          <small>{t("table-code")}</small>
          <b class="code" translate={false}>
            {code}
          </b>
        </p>
        {addresses && (
          <p class="link" translate={false}>
            {address ?? location.origin}
            <wbr />
            {tablePath(code)}
          </p>
        )}
        <div class="row">
          {"share" in navigator && address ? (
            <button type="button" onClick={share}>
              {t("share-link")}
            </button>
          ) : (
            <CopyButton text={sent} label={t("copy-link")} />
          )}
        </div>
      </div>
      {addresses?.length === 0 && <p class="aside">{t("only-this-machine")}</p>}
      {address && addresses && addresses.length > 1 && (
        <details class="aside">
          <summary>{t("link-trouble")}</summary>
          <p>{t("link-trouble.help")}</p>
          <Select
            label={t("link-trouble.address")}
            value={address}
            among={addresses.map((each) => [each, new URL(each).host])}
            onChange={setChosen}
          />
        </details>
      )}
    </div>
  );
}
