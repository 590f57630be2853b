import type { JSX } from "preact";
import { useAwake } from "../components/awake";
import { Dock } from "../game/dock";
import { Felt } from "../game/felt";
import { Result } from "../game/result";
import { RevealScreen } from "../game/reveal";
import { RoundTitle } from "../game/round-title";
import { SeatOffer } from "../lobby/other-seats";
import { TopBar } from "../menu/top-bar";
import { useTurnAlert } from "../table/alerts";
import { isMyTurn, isRunning } from "../table/members";
import { COUNTING } from "../table/reveals";
import { useTable } from "../table/session";
import { Join } from "./join";
import { Lobby } from "./lobby";

/** What a player's own phone shows of a table, as the evening goes on. */
export function TableScreen(): JSX.Element {
  const { session, table } = useTable();
  const { view } = table;
  const [reveal] = session.reveals.queue.value;
  useAwake(isRunning(table));
  const bids = view?.moves.filter((move) => move.type !== "reroll").length;
  useTurnAlert(
    isMyTurn(table) ? `${table.game} ${view?.last?.round} ${bids}` : null,
    reveal ? COUNTING : 0,
  );

  const offer = session.choice.offer.value;
  if (offer && table.you !== null) return <SeatOffer offer={offer} />;
  if (table.you === null && !session.watching.value) return <Join />;
  if (!view) return <Lobby />;
  return (
    <div class="game" data-game={table.game} data-step={view.step}>
      <TopBar title={<RoundTitle view={view} />} />
      {reveal ? (
        <RevealScreen key={reveal} reveal={reveal} />
      ) : isRunning(table) ? (
        <main class="play">
          <Felt view={view} />
          <Dock view={view} />
        </main>
      ) : (
        <Result view={view} />
      )}
    </div>
  );
}
