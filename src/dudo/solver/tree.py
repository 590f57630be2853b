"""Every sequence of bids, laid out for arrays.

Sequences that end in the same stand allow the same moves, so they form one `Spot`, and are the last
axis of its arrays. A raise takes all of a spot's sequences to one run of another spot's.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from dudo.engine.moves import Bid
from dudo.solver.duel import Call, Duel, Stand


@dataclass(eq=False, slots=True)
class Spot:
    stand: Stand
    calls: tuple[Call, ...]
    size: int = 0
    raises: list["Raise"] = field(default_factory=list)

    @property
    def player(self) -> int:
        return self.stand.player

    @property
    def moves(self) -> list[Bid | Call]:
        return [*(each.bid for each in self.raises), *self.calls]


class Raise(NamedTuple):
    bid: Bid
    to: Spot
    run: slice


def spots_of(duel: Duel) -> list[Spot]:
    """The opening first, and each spot before all that it leads to."""
    ascending = reversed(duel.sequences)
    spots = {stand: Spot(stand, duel.calls if stand.bid else ()) for stand in ascending}
    spots[duel.opening].size = 1
    for spot in spots.values():
        for bid, stand in duel.raises[spot.stand].items():
            to = spots[stand]
            spot.raises.append(Raise(bid, to, slice(to.size, to.size + spot.size)))
            to.size += spot.size
    return list(spots.values())
