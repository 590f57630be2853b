"""A hand game's view as numbers. docs/rl.md lists them."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from dudo.core.events import Faces
from dudo.hands.engine.ladder import FACES, Ladder
from dudo.hands.engine.moves import Claim, Pass, Rerolled
from dudo.hands.engine.view import View


def features(view: View, ladder: Ladder) -> NDArray[np.float32]:
    def rung(hand: Faces | None) -> int:
        return ladder.ranks[hand] + 1 if hand else 0

    claimed, passed, rerolled = Counter[int](), Counter[int](), Counter[int]()
    standing = before = rolled = 0
    for played in view.moves:
        if isinstance(played.move, Rerolled):
            rerolled[played.player] = rolled = played.move.count
        elif isinstance(played.move, Claim | Pass):
            passed[played.player] = isinstance(played.move, Pass)
            if isinstance(played.move, Claim):
                before, standing = standing, rung(played.move.hand)
            claimed[played.player], rerolled[played.player], rolled = standing, rolled, 0

    cup = view.dice or ()
    holds_cup = view.phase == "claim" and view.turn == view.player
    numbers = [
        *map(cup.count, FACES),
        *(ladder.rank_of(cup) + 1 if cup else 0, holds_cup),
        *(standing, before, rung(view.legal.least)),
    ]
    circle = view.order[:: view.direction]
    own_seat = circle.index(view.player)
    for player in circle[own_seat:] + circle[:own_seat]:
        numbers += (
            view.lives[player],
            player == view.turn,
            view.claim is not None and player == view.claim.player,
            claimed[player],
            passed[player],
            rerolled[player],
        )
    return np.array(numbers, np.float32)
