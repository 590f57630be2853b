"""The two passes over the tree: down it with one player's hands, and up with the other's gains."""

from collections import Counter
from collections.abc import Callable, Iterator
from math import factorial, prod

import numpy as np
from numpy.typing import NDArray

from dudo.core.events import Faces
from dudo.engine.showdown import matching
from dudo.solver.duel import Call, Duel, Stand
from dudo.solver.size import check_size
from dudo.solver.tree import Spot, spots_of

Array = NDArray[np.floating]
Strategy = dict[Spot, Array]
"""For both players: at each spot, the chances by move, hand and sequence."""
Reached = Iterator[tuple[Spot, Array]]
Choice = Callable[[Spot, Array], Array]
"""From the gains by move, hand and sequence to the gains of what is played there."""

SINGLE_PRECISION_REACHES = 1e-4


class Passes:
    """`accuracy` is what its figures must be good to. Single precision is twice as fast."""

    def __init__(self, duel: Duel, accuracy: float = 0) -> None:
        self._floats = floats_for(accuracy)
        check_size(duel, self._floats.itemsize)
        self.duel = duel
        self.spots = spots_of(duel)
        self.hands = duel.hands(0), duel.hands(1)
        self._chances = [np.array([self._chance(hand) for hand in own]) for own in self.hands]
        self._prizes = {
            spot: [self._prizes_of(call, spot.stand) for call in spot.calls] for spot in self.spots
        }

    def zeros(self) -> Strategy:
        return {
            spot: np.zeros((len(spot.moves), len(self.hands[spot.player]), spot.size), self._floats)
            for spot in self.spots
        }

    def reached(self, player: int, strategy: Strategy) -> Reached:
        """Down the tree: the chance that `player` holds each hand and makes their part of the bids.

        At their own spots it is given for each move, with that move's chance in it.
        """
        chances = self._chances[player]
        reach = {spot: np.empty((len(chances), spot.size), self._floats) for spot in self.spots}
        reach[self.spots[0]][:, 0] = chances
        for spot in self.spots:
            here, own = reach.pop(spot), spot.player == player
            if own:
                here = here * strategy[spot]
            for move, (_, to, run) in enumerate(spot.raises):
                reach[to][:, run] = here[move] if own else here
            yield spot, here

    def gain(self, player: int, rival: Reached, choose: Choice) -> float:
        """Up the tree: what `player` wins by `choose`, given where the rival has `reached`."""
        called: dict[Spot, list[Array]] = {}
        for spot, reach in rival:
            called[spot] = [
                (-prizes.T if player else prizes) @ (reach if spot.player == player else reach[row])
                for row, prizes in enumerate(self._prizes[spot], len(spot.raises))
            ]
        gains: dict[Spot, Array] = {}
        for spot in reversed(self.spots):
            raised = [gains[to][:, run] for _, to, run in spot.raises]
            stacked = np.array(raised + called.pop(spot))
            gains[spot] = choose(spot, stacked) if spot.player == player else stacked.sum(axis=0)
        return float(self._chances[player] @ gains[self.spots[0]][:, 0])

    def _chance(self, hand: Faces) -> float:
        orders = factorial(len(hand)) // prod(map(factorial, Counter(hand).values()))
        return float(orders / self.duel.rules.sides ** len(hand))

    def _prizes_of(self, call: Call, stand: Stand) -> Array:
        """What the opener wins, by their hand and the other's."""
        bid, wild, caller = stand
        assert bid is not None
        gaps = range(-bid.quantity, sum(self.duel.dice) - bid.quantity + 1)
        by_count = np.array([self.duel.prize(call, caller, gap) for gap in gaps], self._floats)
        first, second = ([matching(hand, bid.face, wild) for hand in own] for own in self.hands)
        prizes: Array = by_count[np.add.outer(first, second)]
        return prizes


def floats_for(accuracy: float) -> np.dtype[np.floating]:
    return np.dtype(np.float32 if accuracy >= SINGLE_PRECISION_REACHES else np.float64)


def expected(chances: Array, gains: Array) -> Array:
    mean: Array = np.einsum("mhs,mhs->hs", chances, gains)
    return mean
