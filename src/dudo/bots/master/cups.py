"""The cups that a player may hold, as counts by face, with their chances."""

from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, lgamma
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dudo.arrays.counting import PASO_DICE
from dudo.arrays.position import Ints
from dudo.bots.master.choices import PASO

_SPREAD = 4.0
"""Samples come from dice that are each loaded at random, so that rare, telling cups are met."""


class Cups(NamedTuple):
    counts: Ints
    """By face and cup, with face 0 unused."""
    chances: NDArray[np.float64]


@lru_cache(maxsize=256)
def cups_of(sides: int, dice: int, most: int, seed: int = 0) -> Cups:
    """Every cup of that many dice; or, where there are more than `most`, a fixed sample."""
    gammas = np.vectorize(lgamma, otypes=[float])
    if comb(sides + dice - 1, dice) <= most:
        rolls = combinations_with_replacement(range(sides), dice)
        counts = np.array([np.bincount(np.array(roll, int), minlength=sides) for roll in rolls])
        logs = -gammas(counts + 1).sum(1)
    else:
        source = np.random.default_rng([sides, dice, seed])
        drawn = source.multinomial(dice, source.dirichlet([_SPREAD] * sides, most // sides))
        # Each cup is also turned to every other face, so that no face is favoured.
        counts = np.vstack([np.roll(drawn, shift, axis=1) for shift in range(sides)])
        logs = -gammas(counts + _SPREAD).sum(1)
    chances = np.exp(logs - logs.max())
    return Cups(np.pad(counts.T, ((1, 0), (0, 0))), chances / chances.sum())


def held(counts: Ints, wild: bool) -> Ints:
    """By face and cup: how many dice count for it. In the place of face 0, whether it is a paso."""
    found = counts.copy()
    found[2:] += counts[1] * wild
    # Five different faces, a full house and five alike, by the sum of their squared counts.
    squares = (counts**2).sum(0)
    found[PASO] = (counts.sum(0) == PASO_DICE) & (
        (squares == 5) | (squares == 13) | (squares == 25)
    )
    return found
