"""A view as numbers. docs/rl.md lists them."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from dudo.core.events import Faces, Played
from dudo.engine.moves import Bid, Pass, Reroll
from dudo.engine.view import View


def features(view: View, picked: Faces, sides: int) -> NDArray[np.float32]:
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
    for player in view.order[own_seat:] + view.order[:own_seat]:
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
    return np.array(numbers, np.float32)
