"""Writing out a bot's whole strategy, by asking it at every decision that it can come to."""

from collections.abc import Callable, Mapping

from dudo.core.events import Played
from dudo.engine.errors import DudoError, IllegalMove
from dudo.engine.moves import Move
from dudo.engine.state import State
from dudo.engine.transition import apply
from dudo.engine.view import View, view
from dudo.solver.decisions import decisions
from dudo.solver.passes import Passes, Strategy


def strategy_of(
    passes: Passes,
    bot: Callable[[View], Mapping[Move, float]],
    report: Callable[[float], object] = lambda share: None,
) -> Strategy:
    """`report` hears what share of the work is done."""
    strategy, duel = passes.zeros(), passes.duel
    for player in (0, 1):
        for (bids, spot, sequence, hands), share in decisions(passes, strategy, player):
            state, moves = duel.after(bids), spot.moves
            rows: dict[Move, int] = {move: row for row, move in enumerate(moves)}
            for hand in hands:
                # The view hides the other cup, so it need not be a real one.
                cups = list(state.round.cups)
                cups[player] = passes.hands[player][hand]
                state.round.cups = tuple(cups)
                weighted = bot(view(state, player))
                total = sum(weighted.values())
                for move, weight in weighted.items():
                    if move in rows:
                        strategy[spot][rows[move], hand, sequence] = weight / total
                    elif weight:
                        _refuse(state, Played(player, move))
            report((player + share) / 2)
    return strategy


def _refuse(state: State, played: Played) -> None:
    try:
        apply(state, played)
    except IllegalMove as refusal:
        raise DudoError(f"the bot may not play {played.move}: {refusal}") from None
