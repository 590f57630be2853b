"""Everything about a game at one moment, secrets included."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from dudo.arrays.options import Options, options_of
from dudo.engine.rules import Rules

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

NOBODY = -1
ROLL, CHOICE, BIDDING, OVER = range(4)

_LAYOUTS: dict[object, tuple[np.dtype[np.void], list[str]]] = {}


@dataclass(slots=True, kw_only=True)
class Position(Options):
    """Arrays are indexed by player and then by face, with face 0 unused.

    They say yes and no with 1 and 0, because Numba takes no array of booleans inside a record.
    """

    players: int
    neighbour: Ints
    """Who sits next clockwise."""
    following: Ints
    """Who is next clockwise and has dice."""
    stakes: Ints
    """What each player has left to lose: lives in a game for lives, and otherwise dice."""
    counts: Ints
    fallen: Ints
    changes: Ints
    """What is added to each stake by the call that was judged last."""

    cups: Ints
    shown: Ints
    hidden: Ints
    """How many dice each player has not shown."""
    to_roll: Ints
    blind: Ints
    passed: Ints
    rerolled: Ints
    unasked: Ints
    """Who is still to be offered Calza out of turn."""
    least: Ints
    """By face: the least quantity that the player on turn may bid, or 0 if there is none."""

    phase: int = OVER
    alive: int = 0
    total: int = 0
    palifico: bool = False
    wild: bool = False
    starter: int = 0
    turn: int = 0
    """Once the game is over, the winner."""
    asked: int = NOBODY
    bidder: int = NOBODY
    quantity: int = 0
    face: int = 0
    paso: int = NOBODY

    @classmethod
    def seated(
        cls,
        rules: Rules,
        order: Sequence[int],
        most_players: int = 0,
        most_sides: int = 0,
        **more: Any,
    ) -> Self:
        """Players in this order clockwise, before the game starts. `more` is for a subclass.

        Positions that are to share an array leave room for the same `most_players` and
        `most_sides`.
        """
        players, faces = max(len(order), most_players), max(rules.sides, most_sides) + 1
        neighbour = np.zeros(players, np.int64)
        for seat, player in enumerate(order):
            neighbour[order[seat - 1]] = player
        return cls(
            players=len(order),
            neighbour=neighbour,
            following=np.zeros(players, np.int64),
            stakes=np.zeros(players, np.int64),
            counts=np.zeros(players, np.int64),
            fallen=np.zeros(players, np.int64),
            changes=np.zeros(players, np.int64),
            cups=np.zeros((players, faces), np.int64),
            shown=np.zeros((players, faces), np.int64),
            hidden=np.zeros(players, np.int64),
            to_roll=np.zeros(players, np.int64),
            blind=np.zeros(players, np.int64),
            passed=np.zeros(players, np.int64),
            rerolled=np.zeros(players, np.int64),
            unasked=np.zeros(players, np.int64),
            least=np.zeros(faces, np.int64),
            **options_of(rules),
            **more,
        )

    def copy(self) -> Self:
        other = copy(self)
        for name in _layout(self)[1]:
            setattr(other, name, getattr(self, name).copy())
        return other


def as_array(positions: Sequence[Position]) -> Any:
    """A structured array of copies of the positions, which are of one class and size."""
    layout, _ = _layout(positions[0])
    return np.array(list(map(attrgetter(*layout.names or ()), positions)), layout)


def _layout(position: Position) -> tuple[np.dtype[np.void], list[str]]:
    """A position's type in a structured array, and which of its fields are arrays."""
    key = type(position), position.cups.shape
    if key not in _LAYOUTS:
        samples = {each.name: np.asarray(getattr(position, each.name)) for each in fields(position)}
        layout = np.dtype([(name, one.dtype, one.shape) for name, one in samples.items()], True)
        _LAYOUTS[key] = layout, [name for name, one in samples.items() if one.ndim]
    return _LAYOUTS[key]
