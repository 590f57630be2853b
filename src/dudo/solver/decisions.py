"""Going through the decisions that a strategy can come to, one sequence of bids at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from dudo.engine.moves import Bid
from dudo.solver.passes import Passes, Strategy
from dudo.solver.tree import Spot


class Decision(NamedTuple):
    """After `bids`, which are that `sequence` of the spot, the player may hold these `hands`."""

    bids: tuple[Bid, ...]
    spot: Spot
    sequence: int
    hands: list[int]


def decisions(passes: Passes, strategy: Strategy, player: int) -> Iterator[tuple[Decision, float]]:
    """Each decision of `player`, whatever the other does, with the share of the tree behind it.

    The strategy at a decision is read only afterwards, so the caller may be the one to fill it in.
    """
    sequences, behind = passes.duel.sequences, 0
    waiting = [Decision((), passes.spots[0], 0, list(range(len(passes.hands[player]))))]
    while waiting:
        bids, spot, sequence, hands = here = waiting.pop()
        behind += 1 if hands else sequences[spot.stand]
        if not hands:
            continue
        onward = [hands] * len(spot.raises)
        if spot.player == player:
            yield here, behind / sequences[passes.duel.opening]
            chances = strategy[spot][: len(spot.raises), :, sequence].tolist()
            onward = [[hand for hand in hands if by_hand[hand]] for by_hand in chances]
        waiting += reversed(
            [
                Decision((*bids, bid), to, run.start + sequence, held)
                for (bid, to, run), held in zip(spot.raises, onward, strict=True)
            ]
        )
