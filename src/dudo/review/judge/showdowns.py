"""What a call would bring one player, who has a belief about every cup."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from dudo.arrays.counting import hits, in_the_open
from dudo.arrays.position import NOBODY, Position
from dudo.arrays.showdown import charge_calza, charge_doubt
from dudo.bots.master.calls import DOUBT
from dudo.bots.master.choices import PASO
from dudo.bots.master.cups import Cups, held
from dudo.winning import chances_of_winning

Figures = NDArray[np.float64]
"""The last axis has the loss, and then the risk."""

LEAST_LOSS, MOST_LOSS = -2.0, 3.0


class Showdowns:
    """For `me`, in one round."""

    def __init__(self, position: Position, me: int) -> None:
        self._me = me
        self._widest = int(position.stakes.max()) if position.lose_difference else 1
        self._by_gap: dict[tuple[int, ...], Figures] = {}

    def of(self, position: Position, call: int, caller: int, cups: Sequence[Cups]) -> Figures:
        """The caller's cups may each be weighed by their chance of making the call."""
        key = call, caller, position.bidder, position.paso
        if key not in self._by_gap:
            self._by_gap[key] = self._charged(position.copy(), call, caller)
        if call == DOUBT and position.paso != NOBODY:
            counts, chances = cups[position.paso]
            true = chances @ held(counts, position.wild)[PASO]
            spread, least = np.array([1 - true, true]) * cups[caller].chances.sum(), -1
        else:
            spread, face = np.ones(1), position.face
            for counts, chances in cups:
                matching = counts[face] + counts[1] if hits(position, face) == 2 else counts[face]
                spread = np.convolve(spread, np.bincount(matching, chances))
            least = in_the_open(position, face) - position.quantity
        rows = np.arange(len(spread)) + (least + self._widest)
        figures: Figures = spread @ self._by_gap[key].take(rows, axis=0, mode="clip")
        return figures

    def _charged(self, position: Position, call: int, caller: int) -> Figures:
        """By how far the count is above the bid."""
        stakes, figures = tuple(position.stakes.tolist()), []
        for gap in range(-self._widest, self._widest + 1):
            if call == DOUBT:
                charge_doubt(position, gap)
            else:
                charge_calza(position, caller, gap)
            changes = tuple(position.changes.tolist())
            figures.append(
                (_loss(stakes, changes, position.lives, self._me), changes[self._me] < 0)
            )
        return np.array(figures)


@lru_cache(maxsize=4096)
def _loss(stakes: tuple[int, ...], changes: tuple[int, ...], lives: int, me: int) -> float:
    """1 if I lose one, and 0 if a rival does. All else is placed by my chance of winning."""
    if sum(changes) == -1 and sum(map(abs, changes)) == 1:
        return float(-changes[me])

    def winning(after: Sequence[int]) -> float:
        return chances_of_winning(after, lives)[me]

    by_loser = {
        loser: winning([held - (player == loser) for player, held in enumerate(stakes)])
        for loser, stake in enumerate(stakes)
        if stake
    }
    lost = by_loser.pop(me)
    spared = sum(by_loser.values()) / len(by_loser)
    now = winning([held + change for held, change in zip(stakes, changes, strict=True)])
    return min(max((spared - now) / (spared - lost), LEAST_LOSS), MOST_LOSS)
