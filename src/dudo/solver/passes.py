"""The two passes over the tree: down it with one player's hands, and up with the other's gains."""

from collections import Counter
from collections.abc import Callable, Iterator
from math import factorial, prod

import numpy as np
from numpy.typing import NDArray

from dudo.core.events import Faces
from dudo.engine.moves import Bid
from dudo.engine.showdown import matching
from dudo.solver.duel import Duel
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
        self._floats = np.dtype(np.float32 if accuracy >= SINGLE_PRECISION_REACHES else np.float64)
        check_size(duel, self._floats.itemsize)
        self.duel = duel
        self.spots = spots_of(duel)
        self.hands = duel.hands(0), duel.hands(1)
        self._chances = [np.array([self._chance(hand) for hand in own]) for own in self.hands]
        self._truths = {each: self._truth(each.bid, each.wild) for each in duel.raises if each.bid}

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
        gains: dict[Spot, Array] = {}
        for spot, reach in rival:
            if spot.stand.bid:
                # The player on turn doubts, and loses if the bid is true.
                truth = self._truths[spot.stand].T if player else self._truths[spot.stand]
                gains[spot] = -truth @ reach if spot.player == player else truth @ reach[-1]
        for spot in reversed(self.spots):
            by_move = [gains[to][:, run] for _, to, run in spot.raises]
            if spot.stand.bid:
                by_move.append(gains[spot])
            stacked = np.array(by_move)
            gains[spot] = choose(spot, stacked) if spot.player == player else stacked.sum(axis=0)
        return float(self._chances[player] @ gains[self.spots[0]][:, 0])

    def _chance(self, hand: Faces) -> float:
        orders = factorial(len(hand)) // prod(map(factorial, Counter(hand).values()))
        return float(orders / self.duel.rules.sides ** len(hand))

    def _truth(self, bid: Bid, wild: bool) -> Array:
        """By the opener's hand and the other's: 1 where the bid is true, -1 where it is not."""
        first, second = ([matching(hand, bid.face, wild) for hand in own] for own in self.hands)
        return np.where(np.add.outer(first, second) >= bid.quantity, 1, -1).astype(self._floats)


def expected(chances: Array, gains: Array) -> Array:
    mean: Array = np.einsum("mhs,mhs->hs", chances, gains)
    return mean
