import type { JSX } from "preact";
import { t } from "../words";
import { Icon } from "./icon";

/** Somebody's forfeits this evening. */
export function Forfeits({ count }: { count: number }): JSX.Element | null {
  if (!count) return null;
  return (
    <span class="forfeits" role="img" aria-label={t("forfeit-count", { count })}>
      <Icon icon="glass" />
      {count}
    </span>
  );
}
