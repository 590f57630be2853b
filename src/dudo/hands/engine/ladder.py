"""The order of hands. A hand's rank is its place on the ladder, from 0."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations, permutations
from typing import Literal

from dudo.core.events import Faces

SIDES = 6
FACES = range(1, SIDES + 1)
NOTHING = -1
"""The rank of a cup that is below every claim."""

Shape = Literal[
    "plain", "double", "mia", "pair", "two-pairs", "three", "straight", "full-house", "four", "five"
]


class Ladder:
    """All the hands of one game, from the lowest to the highest."""

    def __init__(self, dice: int, shapes: dict[Shape, list[Faces]], *, rerolls: bool) -> None:
        self.dice, self.rerolls = dice, rerolls
        self.shapes = {hand: shape for shape, hands in shapes.items() for hand in sorted(hands)}
        self.hands = tuple(self.shapes)
        self.ranks = {hand: rank for rank, hand in enumerate(self.hands)}
        self.top = len(self.hands) - 1

    def hand_in(self, cup: Faces) -> Faces | None:
        """The best hand in a cup, if it holds one.

        >>> POKER.hand_in((6, 4, 4, 2, 2)), POKER.hand_in((6, 5, 3, 2, 1))
        ((4, 4, 2, 2), None)
        """
        whole = as_written(cup)
        if whole in self.ranks:
            return whole
        return tuple(face for face in whole if whole.count(face) > 1) or None

    def rank_of(self, cup: Faces) -> int:
        return _rank_of(self, cup)


@cache
def _rank_of(ladder: Ladder, cup: Faces) -> int:
    hand = ladder.hand_in(cup)
    return ladder.ranks[hand] if hand else NOTHING


def as_written(faces: Faces) -> Faces:
    """The larger group first, and then from high to low.

    >>> as_written((6, 3, 3, 6, 3))
    (3, 3, 3, 6, 6)
    """
    counts = Counter(faces)
    return tuple(sorted(faces, key=lambda face: (counts[face], face), reverse=True))


def high_to_low(faces: Iterable[int]) -> Faces:
    return tuple(sorted(faces, reverse=True))


def without(cup: Faces, dice: Faces) -> Faces:
    return high_to_low((Counter(cup) - Counter(dice)).elements())


@cache
def rerolls_of(cup: Faces) -> tuple[Faces, ...]:
    """Each different choice of dice to put back, the fewest first."""
    sizes = range(1, len(cup) + 1)
    return tuple(dict.fromkeys(dice for size in sizes for dice in combinations(cup, size)))


def _alike(dice: int) -> list[Faces]:
    return [(face,) * dice for face in FACES]


_UNLIKE = [(high, low) for low, high in combinations(FACES, 2)]

MIA = Ladder(
    2,
    {"plain": [hand for hand in _UNLIKE if hand != (2, 1)], "double": _alike(2), "mia": [(2, 1)]},
    rerolls=False,
)
POKER = Ladder(
    5,
    {
        "pair": _alike(2),
        "two-pairs": [(high, high, low, low) for high, low in _UNLIKE],
        "three": _alike(3),
        "straight": [(5, 4, 3, 2, 1), (6, 5, 4, 3, 2)],
        "full-house": [(three,) * 3 + (two,) * 2 for three, two in permutations(FACES, 2)],
        "four": _alike(4),
        "five": _alike(5),
    },
    rerolls=True,
)
LADDERS = {"mia": MIA, "poker": POKER}
"""By the option `hands`."""
