import type { JSX } from "preact";
import { CopyButton } from "../components/copy";
import { useBestAddress } from "../hooks/addresses";
import { t } from "../words";
import type { HouseRules } from "./house-rules";
import { rulesPath, rulesToml } from "./sharing";

/** Ways to take a set of rules elsewhere. */
export function KeepRules({ house }: { house: HouseRules }): JSX.Element {
  const address = useBestAddress();
  const file = `data:application/toml;charset=utf-8,${encodeURIComponent(rulesToml(house))}`;
  return (
    <div class="row">
      <CopyButton text={address + rulesPath(house)} label={t("copy-rules-link")} />
      <a class="button" href={file} download="dudo-rules.toml">
        {t("save-rules")}
      </a>
    </div>
  );
}
