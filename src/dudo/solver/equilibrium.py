"""An equilibrium by discounted CFR (Brown and Sandholm), with its exponents at 1.5, 0 and 3.

The players take turns to shift their play towards the moves that they regret not having made.
It is the average of their strategies that tends to an equilibrium.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from dudo.solver.passes import Array, Passes, Reached, Strategy, expected
from dudo.solver.tree import Spot
from dudo.solver.worth import value, worth

ITERATIONS_A_CHECK = 10


class Solution(NamedTuple):
    strategy: Strategy
    value: float
    exploitability: float
    iterations: int


def equilibrium(
    passes: Passes, target: float, report: Callable[[float], object] = lambda reached: None
) -> Solution:
    """A strategy whose exploitability is at most `target`. `report` hears how far it has come."""
    learner, average = Learner(passes), passes.zeros()
    while True:
        for _ in range(ITERATIONS_A_CHECK):
            learner.iterate()
        learner.find_average(average, rarest=target / 100)
        reached = worth(passes, average).exploitability
        if reached <= target:
            return Solution(average, value(passes, average), reached, learner.iterations)
        report(reached)


class Learner:
    """`allowed` may hold, for each spot, 1 or 0 by move and hand."""

    def __init__(self, passes: Passes, allowed: Strategy | None = None) -> None:
        self._passes, self._allowed = passes, allowed
        self._regrets, self._current = passes.zeros(), passes.zeros()
        self._played = passes.zeros()
        self.iterations = 0
        for spot, chances in self._current.items():
            self._normalise(spot, chances)

    def iterate(self) -> None:
        self.iterations += 1
        for player in (0, 1):
            self._passes.gain(player, self._play(1 - player), self._learn)

    def find_average(self, average: Strategy, rarest: float) -> None:
        for spot, chances in average.items():
            chances[:] = self._played[spot]
            self._normalise(spot, chances)
            # Traces of the first iterations would fill a saved strategy with absurd lines of play.
            chances[chances < rarest] = 0
            chances /= chances.sum(axis=0)

    def _play(self, player: int) -> Reached:
        weight = float(self.iterations) ** 3
        for spot, reach in self._passes.reached(player, self._current):
            if spot.player == player:
                self._played[spot] += weight * reach
            yield spot, reach

    def _learn(self, spot: Spot, gains: Array) -> Array:
        regrets, chances = self._regrets[spot], self._current[spot]
        gain = expected(chances, gains)
        regrets += gains
        regrets -= gain
        positive = np.maximum(regrets, 0, out=chances)
        # A negative regret is halved, and a positive one keeps nearly all of itself.
        kept = 1 - 1 / (self.iterations**1.5 + 1)
        regrets *= 0.5
        regrets += np.multiply(positive, kept - 0.5, out=gains)
        self._normalise(spot, chances)
        return gain

    def _normalise(self, spot: Spot, weights: Array) -> None:
        """Turn weights into chances, in place. Where all are zero, all moves are as likely."""
        if self._allowed:
            allowed = self._allowed[spot][..., None]
            weights *= allowed
            weights += allowed * (weights.sum(axis=0) == 0)
            weights /= weights.sum(axis=0)
            return
        total = weights.sum(axis=0)
        empty = total == 0
        weights += empty
        total[empty] = len(weights)
        weights /= total
