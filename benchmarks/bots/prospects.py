"""What a call or a raise is worth to a player who has a belief about every cup.

A worth is a change in that player's chance of winning the game.
"""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache, reduce
from itertools import product
from math import comb

import numpy as np
from numpy.typing import NDArray

from dudo.arrays.counting import hits, in_the_open
from dudo.arrays.position import NOBODY, Ints, Position
from dudo.arrays.raising import find_raises
from dudo.arrays.showdown import charge_calza, charge_doubt
from dudo.bots.master.calls import DOUBT
from dudo.bots.master.cups import Cups, held
from dudo.winning import chances_of_winning

Array = NDArray[np.float64]


class Prospects:
    """For `me`, at a position and any later one with the same dice shown and the same jokers.

    A *count* is how many of the next player's dice count for a face. It is left open, since it
    depends on how they answer.
    """

    def __init__(self, position: Position, me: int, beliefs: Sequence[Cups]) -> None:
        self._position, self._me, self._beliefs = position.copy(), me, beliefs
        self.next = int(position.following[me])
        self.marks = marks(beliefs[self.next], position.wild)
        self.by_margin = cache(self._by_margin)

    def call(self, call: int, caller: int, doubted: int, quantities: Ints, faces: Ints) -> Array:
        """By bid and count: what that call of each of these bids is worth."""
        return self._at(self.by_margin(call, caller, doubted), quantities, faces)

    def truth(self, quantities: Ints, faces: Ints) -> Array:
        """By bid and count: the chance that it is true."""
        return self._at(self._truths, quantities, faces)

    def doubted_paso(self, doubter: int, passer: int, true: float) -> float:
        return true * self.loss(doubter) + (1 - true) * self.loss(passer)

    def loss(self, player: int) -> float:
        position = self._position
        return self._gain([-(each == player) for each in range(position.players)])

    @cached_property
    def raises(self) -> Ints:
        """By the quantity and face of a bid, and then by face: my least raise over it, or 0."""
        position = self._position
        position.turn, position.bidder = self._me, self.next
        least = np.zeros((position.total + 1, position.sides + 1, position.sides + 1), np.int64)
        for quantity, face in product(range(1, position.total + 1), range(1, position.sides + 1)):
            position.quantity, position.face = quantity, face
            find_raises(position)
            least[quantity, face] = position.least[: position.sides + 1]
        return least

    def _at(self, by_margin: Array, quantities: Ints, faces: Ints) -> Array:
        margins = np.arange(self.marks.shape[-1]) - quantities[..., None]
        found: Array = by_margin[faces[..., None], margins + self._position.total]
        return found

    @cached_property
    def _rest(self) -> Array:
        """By face: the chance of each total among all dice but the next player's hidden ones."""
        position = self._position
        counts = [
            np.tensordot(cups.chances, marks(cups, position.wild), 1)
            for player, cups in enumerate(self._beliefs)
            if player != self.next
        ]
        rest = np.zeros((position.sides + 1, position.total + 1))
        for face in range(1, position.sides + 1):
            total = reduce(np.convolve, (each[face] for each in counts))[: position.total + 1]
            shown = in_the_open(position, face)
            rest[face, shown : shown + len(total)] = total[: position.total + 1 - shown]
        return rest

    @cached_property
    def _gaps(self) -> Ints:
        """By that total, and by the count less the quantity."""
        total = self._position.total
        return np.add.outer(np.arange(total + 1), np.arange(-total, total + 1))

    @cached_property
    def _truths(self) -> Array:
        return self._rest @ (self._gaps >= 0)

    def _by_margin(self, call: int, caller: int, doubted: int) -> Array:
        position = self._position
        position.turn, position.bidder, position.paso = caller, doubted, NOBODY
        widest = int(position.stakes.max()) if position.lose_difference else 1
        gains = []
        for gap in range(-widest, widest + 1):
            if call == DOUBT:
                charge_doubt(position, gap)
            else:
                charge_calza(position, caller, gap)
            gains.append(self._gain(position.changes.tolist()))
        found: Array = self._rest @ np.take(gains, self._gaps.clip(-widest, widest) + widest)
        return found

    def _gain(self, changes: Sequence[int]) -> float:
        stakes, lives = self._position.stakes, self._position.lives
        before = chances_of_winning(stakes.tolist(), lives)[self._me]
        return chances_of_winning((stakes + changes).tolist(), lives)[self._me] - before


def marks(cups: Cups, wild: bool) -> Array:
    """By cup, face and count: 1 if the cup holds that many of the face."""
    return _marks(cups.counts.tobytes(), len(cups.counts), wild)


@lru_cache(maxsize=512)
def _marks(counts: bytes, faces: int, wild: bool) -> Array:
    by_face = np.frombuffer(counts, np.int64).reshape(faces, -1)
    return np.eye(max(by_face[:, 0].sum(), 1) + 1)[held(by_face, wild).T]


def after_showing(position: Position, player: int, face: int, shown: int) -> Array:
    """By face and count, once the player has shown that many for `face` and rolled the rest.

    None of the shown dice is taken for a joker.
    """
    dice = int(position.hidden[player])
    counts = np.zeros((position.sides + 1, dice + 1))
    for each in range(1, position.sides + 1):
        chance, rolled = hits(position, each) / position.sides, dice - shown
        for hit in range(rolled + 1):
            exactly = comb(rolled, hit) * chance**hit * (1 - chance) ** (rolled - hit)
            counts[each, hit + shown * (each == face)] = exactly
    return counts
