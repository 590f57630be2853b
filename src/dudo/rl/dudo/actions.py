"""Moves as numbers: the calls first, then showing a die of each face, then the bids."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from dudo.bots.bot import is_offer
from dudo.core.events import Faces
from dudo.engine.moves import Bid, Calza, Doubt, Move, Palifico, Pass, Reroll
from dudo.engine.view import View
from dudo.rl.encoding import Pick, Wait

_CALLS = Doubt(), Calza(), Wait(), Pass(), Reroll(), Palifico(True), Palifico(False)
DOUBT, CALZA, WAIT, PASS, REROLL, PALIFICO, NO_PALIFICO, FIRST_PICK = range(len(_CALLS) + 1)


class Actions:
    def __init__(self, sides: int, most_dice: int) -> None:
        self._sides, self._first_bid = sides, FIRST_PICK + sides
        self.count = self._first_bid + most_dice * sides

    def meaning(self, action: int) -> Move | Wait | Pick:
        if action < FIRST_PICK:
            return _CALLS[action]
        if action < self._first_bid:
            return Pick(action - FIRST_PICK + 1)
        quantity, face = divmod(action - self._first_bid, self._sides)
        return Bid(quantity + 1, face + 1)

    def mask(self, view: View, picked: Faces | None) -> NDArray[np.int8]:
        """Once a die is picked, only another die or a bid can follow. With None, none may be."""
        mask = np.zeros(self.count, np.int8)
        bids = mask[self._first_bid :].reshape(-1, self._sides)
        for face, least in view.legal.raises.items():
            bids[least - 1 : sum(view.counts), face - 1] = 1
        if picked is not None and "show" in view.legal.can and bids.any():
            cup = Counter(view.dice) - Counter(picked)
            mask[[FIRST_PICK + face - 1 for face in cup]] = cup.total() > 1
        if not picked:
            moves = view.legal_moves()
            mask[:FIRST_PICK] = [call in moves for call in _CALLS]
            mask[WAIT] = is_offer(view)
        return mask
