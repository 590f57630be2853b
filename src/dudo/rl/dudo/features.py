"""A view as numbers. docs/rl.md lists them."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from dudo.core.events import Faces, Played
from dudo.engine.moves import Bid, Pass, Reroll
from dudo.engine.rules import Rules
from dudo.engine.view import View


def features(view: View, picked: Faces, rules: Rules) -> NDArray[np.float32]:
    sides = rules.sides

    def by_face(faces: Faces) -> list[int]:
        return [faces.count(face) for face in range(1, sides + 1)]

    bid = view.bid
    numbers = [
        *by_face(view.dice or ()),
        *by_face(picked),
        *by_face((bid.face,) if bid else ()),
        *(bid.quantity if bid else 0, sum(view.counts), view.wild, view.palifico),
    ]
    bids = Counter[tuple[int, int]]()
    for played in view.moves:
        if isinstance(played.move, Bid):
            bids[played.player, played.move.face] = played.move.quantity
    made = set(view.moves)
    own_seat = view.order.index(view.player)
    seats = view.order[own_seat:] + view.order[:own_seat]
    for player in seats:
        numbers += (
            view.counts[player],
            player == view.turn,
            bid is not None and player == bid.player,
            player == view.paso,
            player in view.blind,
            player in view.fallen,
            Played(player, Pass()) in made,
            Played(player, Reroll()) in made,
            *by_face(view.shown[player]),
            *(bids[player, face] for face in range(1, sides + 1)),
        )
    if view.lives:
        numbers += (view.lives[player] for player in seats)
    if rules.next_starter == "rotation":
        starter = view.moves[0].player if view.moves else view.turn
        numbers += (player == starter for player in seats)
    return np.array(numbers, np.float32)
