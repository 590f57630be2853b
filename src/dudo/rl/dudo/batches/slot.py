"""One game of a batch."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from dudo.arrays.position import Ints, Position, as_array
from dudo.engine.rules import OPTIONS, Rules

MOST_PLAYERS = 100
# Numba compiles anew for each size of slot, so there are few.
_PLAYERS, _SIDES = (2, 6, 20, MOST_PLAYERS), (6, OPTIONS["sides"].most)
_WIDE = {"chance": np.uint64, "rounds": np.int32}


class Terms(NamedTuple):
    """What all games of a batch have in common, beside a position's options."""

    seats_are_rolled: bool
    starter_is_rolled: bool
    most_at_stake: int
    round_limit: int


@dataclass(slots=True, kw_only=True)
class Slot(Position):
    latest: Ints
    """By player and face: the latest quantity that they have bid in this round."""
    picked: Ints
    """By face: the dice that the player on turn has put aside to show."""
    picks: int = 0
    rounds: int = 0
    chance: Any = 0
    """The state of its own random numbers, so that no game depends on another, or on threads."""


def empty_slot(rules: Rules, players: int, most: int) -> Any:
    """An array of one. Its numbers are just wide enough for `most`, as small slots step faster."""
    seats = next(room for room in _PLAYERS if room >= players)
    sides = next(room for room in _SIDES if room >= rules.sides)
    latest, picked = np.zeros((seats, sides + 1), np.int64), np.zeros(sides + 1, np.int64)
    wide = as_array(
        [Slot.seated(rules, range(players), seats, sides, latest=latest, picked=picked)]
    )
    narrow = np.int8 if most <= np.iinfo(np.int8).max else np.int16

    def narrowed(name: str) -> Any:
        field = wide.dtype[name]
        return _WIDE.get(name, narrow if field.base == np.int64 else field.base), field.shape

    return wide.astype(np.dtype([(name, *narrowed(name)) for name in wide.dtype.names], True))
