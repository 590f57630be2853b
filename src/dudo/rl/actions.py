"""Moves as numbers: the calls first, then showing a die of each face, then the bids."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dudo.bots.bot import is_offer
from dudo.core.events import Faces
from dudo.engine.moves import Bid, Calza, Doubt, Move, Palifico, Pass, Reroll
from dudo.engine.view import View


@dataclass(frozen=True, slots=True)
class Wait:
    """Let an offer of Calza go."""


@dataclass(frozen=True, slots=True)
class Pick:
    """Put one die aside, to be shown with the bid that follows."""

    face: int


_CALLS = Doubt(), Calza(), Wait(), Pass(), Reroll(), Palifico(True), Palifico(False)


class Actions:
    def __init__(self, sides: int, most_dice: int) -> None:
        self._sides, self._first_bid = sides, len(_CALLS) + sides
        self.count = self._first_bid + most_dice * sides

    def meaning(self, action: int) -> Move | Wait | Pick:
        if action < len(_CALLS):
            return _CALLS[action]
        if action < self._first_bid:
            return Pick(action - len(_CALLS) + 1)
        quantity, face = divmod(action - self._first_bid, self._sides)
        return Bid(quantity + 1, face + 1)

    def mask(self, view: View, picked: Faces) -> NDArray[np.int8]:
        """Once a die is picked, only another die or a bid can follow."""
        mask = np.zeros(self.count, np.int8)
        bids = mask[self._first_bid :].reshape(-1, self._sides)
        for face, least in view.legal.raises.items():
            bids[least - 1 : sum(view.counts), face - 1] = 1
        cup = Counter(view.dice) - Counter(picked)
        if "show" in view.legal.can and cup.total() > 1:
            mask[[len(_CALLS) + face - 1 for face in cup]] = 1
        if not picked:
            moves = view.legal_moves()
            mask[: len(_CALLS)] = [call in moves for call in _CALLS]
            mask[_CALLS.index(Wait())] = is_offer(view)
        return mask
