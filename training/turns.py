"""One decision of a network, weighed for every cup of its player's range at once."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from dudo.arrays.position import CHOICE, Floats, Ints
from dudo.bots.master import features
from dudo.bots.master.calls import CALLS, CALZA, DOUBT
from dudo.bots.master.choices import RUNGS, Menu
from dudo.bots.master.situations import LEVELS
from dudo.bots.master.sizes import MOST_SIDES
from training.game import INSIGHTS, LeagueGame
from training.ranges import BLIND, COUNTS, CUPS, FACES, Range, Tables

FACE_INPUTS = features.FACE_FEATURES + INSIGHTS
SCENE_INPUTS = features.SCENE_FEATURES + INSIGHTS
CHOICES = CALLS + 2 * RUNGS * MOST_SIDES
SCORE, EXPECTED = range(2)
UNSURE, SURE, CAUGHT = range(3)
"""A cup's moods. One that makes some bid certain makes no impossible bid, and one that makes the
standing bid impossible doubts."""

_LOUDEST = 35.0


@dataclass
class Turn:
    """The fields of a record, as `TURN` lays them out."""

    scene: Floats
    faces: Floats
    table: int
    sight: int
    sides: int
    own: int
    choices: int
    lowest: Ints

    # By choice, and then by how many the cup holds of its face.
    face: Ints
    possible: Ints
    chance: Floats
    """Over the whole range."""
    curiosity: Floats
    odds: Floats
    """A cup's chance of a choice is this, divided by the cup's `total`."""
    expected: Floats
    soft: Floats
    """What is expected, less its price."""

    # By cup.
    before: Floats
    mood: Ints
    total: Floats
    value: Floats
    soft_value: Floats
    mass: Floats
    """By mood, face and count: the sum of `before` divided by `total`."""

    # What was then played.
    choice: int
    new_table: int
    """The table of the new cup, if the player rolled again."""
    credit: Floats
    """By cup: its chance of that choice, against the chance that it was drawn with."""
    heed: Floats
    """By cup: how much it counts for the critic."""

    # What has happened since.
    gains: Floats
    """By cup: what the calls of others have brought, each by its chance."""
    uncalled: float
    """The chance that none of those calls was made."""
    weight: float
    """How much likelier the moves were in real play than with exploring."""
    earlier: int
    """Where the player's decision before this one is kept. For a free place: the next such."""
    depth: int


TURN = np.dtype(
    [
        ("scene", np.float32, SCENE_INPUTS),
        ("faces", np.float32, (MOST_SIDES, FACE_INPUTS)),
        *((name, np.int64) for name in ("table", "sight", "sides", "own", "choices", "choice")),
        ("lowest", np.int16, FACES),
        *((name, np.int16, CHOICES) for name in ("face", "possible")),
        *((name, np.float32, CHOICES) for name in ("chance", "curiosity")),
        *((name, np.float32, (CHOICES, COUNTS)) for name in ("odds", "expected", "soft")),
        *((name, np.float32, CUPS) for name in ("before", "total", "value", "soft_value")),
        ("mood", np.uint8, CUPS),
        ("mass", np.float32, (2, FACES, COUNTS)),
        ("new_table", np.int64),
        *((name, np.float32, CUPS) for name in ("credit", "heed", "gains")),
        *((name, np.float32) for name in ("uncalled", "weight")),
        *((name, np.int64) for name in ("earlier", "depth")),
    ],
    align=True,
)


def level(turn: Turn, face: int, count: int) -> int:
    return int(min(max(count - turn.lowest[face], 0), LEVELS - 1))


def begin(turn: Turn, game: LeagueGame, own: Range, menu: Menu, row: int) -> None:
    sightless = game.blind[game.asked] or game.phase == CHOICE
    turn.table, turn.sight = own.table, BLIND if sightless else int(game.wild)
    turn.sides, turn.own = game.sides, 0 if sightless else game.hidden[game.asked]
    turn.choices = menu.face.shape[1]
    for face in range(game.sides + 1):
        turn.lowest[face] = menu.lowest[row, face]


def weigh_choices(
    turn: Turn,
    menu: Menu,
    row: int,
    outputs: Floats,
    calls: Floats,
    prices: Floats,
    dearness: float,
) -> Floats:
    """`calls` are the exact worths of a doubt and a Calza. Returns, by mood, face and count, the
    sums of the odds, and of the odds times what is expected and times the soft value."""
    sums = np.zeros((2, FACES, COUNTS, 4), np.float32)
    for choice in range(turn.choices):
        fewest, most = max(menu.fewest[row, choice], 0), menu.most[row, choice]
        turn.chance[choice] = most >= fewest
        if most < fewest:
            continue
        face = turn.face[choice] = menu.face[row, choice]
        turn.possible[choice] = menu.possible[row, choice]
        for count in range(turn.own + 1):
            at = level(turn, face, count)
            score = min(max(outputs[choice, at, SCORE], -_LOUDEST), _LOUDEST)
            expected = calls[choice, count] if choice <= CALZA else outputs[choice, at, EXPECTED]
            odds = math.exp(np.float32(score)) if fewest <= count <= most else np.float32(0)
            turn.odds[choice, count], turn.expected[choice, count] = odds, expected
            soft = turn.soft[choice, count] = expected - dearness * prices[choice, at]
            for mood in range(1 + (count >= turn.possible[choice])):
                sums[mood, face, count, 0] += odds
                sums[mood, face, count, 1] += odds * expected
                sums[mood, face, count, 2] += odds * soft
    return sums


def weigh_cups(turn: Turn, own: Range, tables: Tables, menu: Menu, row: int, sums: Floats) -> None:
    held, certain, mass = tables.held[turn.table, turn.sight], menu.certain[row], turn.mass
    mass.fill(0)
    doubting, standing, caught = turn.chance[DOUBT] > 0, menu.face[row, DOUBT], np.float32(0)
    for cup in range(tables.sizes[turn.table]):
        turn.before[cup] = own.chances[cup]
        if doubting and held[cup, standing] < menu.caught[row]:
            turn.mood[cup], turn.value[cup] = CAUGHT, turn.expected[DOUBT, held[cup, standing]]
            caught += own.chances[cup]
            continue
        mood = 0
        for face in range(1, turn.sides + 1):
            mood |= held[cup, face] >= certain[face]
        total = value = soft = np.float32(0)
        for face in range(turn.sides + 1):
            total += sums[mood, face, held[cup, face], 0]
            value += sums[mood, face, held[cup, face], 1]
            soft += sums[mood, face, held[cup, face], 2]
        part = np.float32(1) / total
        turn.mood[cup], turn.total[cup] = mood, total
        turn.value[cup], turn.soft_value[cup] = value * part, soft * part
        for face in range(turn.sides + 1):
            mass[mood, face, held[cup, face]] += own.chances[cup] * part

    for choice in range(turn.choices):
        if turn.chance[choice]:
            chance = np.float32(0)
            for count in range(turn.own + 1):
                chance += turn.odds[choice, count] * open_to(turn, mass, choice, count)
            turn.chance[choice] = max(float(chance), 1e-30) if chance else 0
    turn.chance[DOUBT] += caught


def open_to(turn: Turn, by_mood: Floats, choice: int, count: int) -> float:
    """The sum of something over the cups that hold `count`, in moods that allow the choice."""
    face = turn.face[choice]
    sure = by_mood[SURE, face, count] if count >= turn.possible[choice] else np.float32(0)
    return by_mood[UNSURE, face, count] + sure  # type: ignore[no-any-return]


def chance_with(turn: Turn, held: Any, cup: int, choice: int) -> float:
    """The chance of a choice, which must be open, with that cup."""
    count = held[cup, turn.face[choice]]
    if turn.mood[cup] == CAUGHT:
        return np.float32(choice == DOUBT)  # type: ignore[return-value]
    if turn.mood[cup] == SURE and count < turn.possible[choice]:
        return np.float32(0)  # type: ignore[return-value]
    return turn.odds[choice, count] / turn.total[cup]  # type: ignore[no-any-return]
