"""Every sequence of bids, laid out for arrays.

Sequences that end in the same stand with the same player on turn allow the same moves, so they
form one `Spot`, and are the last axis of its arrays. A raise takes all of a spot's sequences to
one run of another spot's.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from dudo.engine.moves import Bid, Doubt
from dudo.solver.duel import Duel, Stand


@dataclass(eq=False, slots=True)
class Spot:
    stand: Stand
    player: int
    size: int = 0
    raises: list["Raise"] = field(default_factory=list)

    @property
    def moves(self) -> list[Bid | Doubt]:
        """The raises, and last the doubt if a bid stands."""
        return [*(each.bid for each in self.raises), *([Doubt()] if self.stand.bid else [])]


class Raise(NamedTuple):
    bid: Bid
    to: Spot
    run: slice


def spots_of(duel: Duel) -> list[Spot]:
    """The opening first, and each spot before all that it leads to."""
    ascending = reversed(duel.sequences)
    spots = {(stand, player): Spot(stand, player) for stand in ascending for player in (0, 1)}
    spots[duel.opening, 0].size = 1
    for spot in spots.values():
        for bid, stand in duel.raises[spot.stand].items():
            to = spots[stand, 1 - spot.player]
            spot.raises.append(Raise(bid, to, slice(to.size, to.size + spot.size)))
            to.size += spot.size
    return [spot for spot in spots.values() if spot.size]
