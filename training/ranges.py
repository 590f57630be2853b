"""Ranges: for each player of a network, the chance of every cup, given all that they have done."""

import random
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from dudo.arrays.counting import holds_paso, in_cup
from dudo.arrays.position import Floats, Ints
from dudo.bots.master.choices import PASO
from dudo.bots.master.cups import cups_of, held
from dudo.bots.master.sizes import MOST_SIDES
from training.game import SCRIPTED, LeagueGame

CUPS = 252
"""All the cups of five dice with six sides. Where there are more, a range is a sample."""
LARGEST_CUP = 10
COUNTS = LARGEST_CUP + 1
FACES = MOST_SIDES + 1
TAME, WILD, BLIND = range(3)
_SAMPLES = 8


class Tables(NamedTuple):
    """Each table lists the cups of one size."""

    numbers: Ints
    """By sides, dice and sample: which table."""
    sizes: Ints
    chances: Floats
    held: Any
    """By table, sight, cup and face: how many dice count. The blind see none."""


@dataclass
class Range:
    """The fields of a record, as `RANGE` lays them out."""

    table: int
    chances: Floats
    turn: int
    """Where the player's last decision is kept, if it has yet to learn what it brought."""


RANGE = np.dtype(
    [
        ("table", np.int64),
        ("chances", np.float32, CUPS),
        ("turn", np.int64),
    ],
    align=True,
)


@cache
def tables() -> Tables:
    numbers = np.zeros((FACES, COUNTS, _SAMPLES), np.int64)
    listed: dict[bytes, int] = {}
    sizes: list[int] = []
    chances, counts = [], []
    for sides, dice, sample in np.ndindex(numbers.shape):
        if sides < 2:
            continue
        cups = cups_of(sides, dice, CUPS, sample)
        numbers[sides, dice, sample] = listed.setdefault(
            bytes([sides]) + cups.counts.tobytes(), len(sizes)
        )
        if len(listed) > len(sizes):
            size = len(cups.chances)
            sights = [held(cups.counts, False).T, held(cups.counts, True).T, 0 * cups.counts.T]
            sizes.append(size)
            chances.append(np.pad(cups.chances, (0, CUPS - size)))
            counts.append(np.pad(sights, ((0, 0), (0, CUPS - size), (0, MOST_SIDES - sides))))
    return Tables(
        numbers, np.array(sizes), np.array(chances, np.float32), np.array(counts, np.uint8)
    )


def shake(game: LeagueGame, player: int, own: Range, tables: Tables) -> None:
    """The player has rolled, and may hold anything."""
    table = own.table = tables.numbers[game.sides, game.hidden[player], random.randrange(_SAMPLES)]
    for cup in range(tables.sizes[table]):
        own.chances[cup] = tables.chances[table, cup]


def draw(game: LeagueGame, player: int, own: Range, tables: Tables) -> int:
    """Put a cup of the range on the table, and say which."""
    cup = pick(own.chances[: tables.sizes[own.table]])
    for face in range(1, game.sides + 1):
        game.cups[player, face] = tables.held[own.table, TAME, cup, face]
    return cup


def pick(weights: Floats) -> int:
    left, picked = random.random() * weights.sum(), 0
    for index in range(len(weights)):
        if weights[index] > 0:
            picked = index
            left -= weights[index]
            if left < 0:
                break
    return picked


def count(game: LeagueGame, player: int, own: Range, tables: Tables, face: int, by: Floats) -> None:
    """Add to `by` the chance of each count of `face` in the player's cup."""
    if game.brains[player] == SCRIPTED:
        by[int(holds_paso(game, player)) if face == PASO else in_cup(game, player, face)] += 1
        return
    counts = tables.held[own.table, int(game.wild)]
    for cup in range(tables.sizes[own.table]):
        by[counts[cup, face]] += own.chances[cup]
