import type { JSX } from "preact";
import { useLate } from "../../hooks/late";
import { t } from "../../words";
import { useTable } from "../context";
import { RecoveryPrompts } from "../recovery";
import { useShape } from "../shape";
import { Reactions } from "./reactions";

/** News that floats over the top of the screen, so that no control moves for it. */
export function Notices(): JSX.Element {
  const { session, table } = useTable();
  const shape = useShape();
  return (
    <div class="notices" data-over={table.view ? shape : undefined}>
      <div role="status">
        <Line />
      </div>
      <div role="alert">
        {session.toast.items.value.map(({ text }) => (
          <p key={text} class="notice toast">
            {text}
          </p>
        ))}
        <RecoveryPrompts />
      </div>
      <div role="log" class={session.reveals.told.value ? undefined : "held-back"}>
        {session.news.items.value.map(({ text }) => (
          <p key={text} class="notice news">
            {text}
          </p>
        ))}
      </div>
      <Reactions />
    </div>
  );
}

/** The state of the line to the server, when it is not well. */
function Line(): JSX.Element | null {
  const { connection, outbox } = useTable().session;
  const sending = outbox.letters.value.length > 0;
  const down = !connection.live.value;
  if (!useLate(sending || down)) return null;
  return (
    <p class={down ? "notice reconnecting" : "notice sending"}>
      {t(!down ? "sending" : sending ? "reconnecting.sending" : "reconnecting")}
    </p>
  );
}
