import type { JSX } from "preact";
import type { AnyView } from "../../generated/protocol";
import { t } from "../../words";
import { useTable } from "../context";

/** The round in play, or the one whose showdown is on screen. */
export function Title({ view }: { view: AnyView }): JSX.Element {
  const { session, table } = useTable();
  const [reveal] = session.reveals.queue.value;
  if (!reveal && view.winner !== null) return <>{t("result")}</>;
  return <table.kind.RoundTitle view={view} showdown={reveal?.showdown} />;
}
