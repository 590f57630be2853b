import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../../components/icon";
import { useKeys } from "../../../table/play/keys";
import { t } from "../../../words";
import { heldAt } from "../controls/draft";
import { OrderSheet } from "../pieces/order";
import { useHandTable } from "../shapes";

/** The way to the order of hands. */
export function Reference(): JSX.Element {
  const { session, table } = useHandTable();
  const [open, setOpen] = useState(false);
  useKeys((key) => {
    if (key === "O") setOpen(true);
    return key === "O";
  });
  // Behind a showdown the next round may have begun, and its hands would only puzzle.
  const inPlay = !session.reveals.queue.value.length;
  return (
    <>
      <button type="button" class="look-up" title={t("hand-order")} onClick={() => setOpen(true)}>
        <Icon icon="ladder" />
        {t("hand-order.button")}
      </button>
      {open && (
        <OrderSheet
          rules={table.rules}
          standing={inPlay ? table.view?.claim?.hand : null}
          held={inPlay ? heldAt(table) : null}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
