"""What a holder can make of a cup.

A list by held rank has one more place than the ladder, its last, for `NOTHING`.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import combinations

from dudo.core.events import Faces
from dudo.hands.engine.ladder import NOTHING, Ladder, as_written, high_to_low, without
from dudo.hands.odds import outcomes, reaching, rolls

Chances = Sequence[float]


@cache
def loose(ladder: Ladder, cup: Faces) -> Faces:
    """The dice that are no part of the cup's hand."""
    return without(cup, ladder.hand_in(cup) or ())


@cache
def keeps(cup: Faces) -> tuple[Faces, ...]:
    """Each different choice of dice to keep, the most first."""
    sizes = range(len(cup), -1, -1)
    return tuple(dict.fromkeys(kept for size in sizes for kept in combinations(cup, size)))


@cache
def keeps_by_size(cup: Faces) -> list[list[Faces]]:
    """The usual choice, of the largest groups and the highest faces, stands first in each."""
    written = as_written(cup)
    found = [[high_to_low(written[:size])] for size in range(len(cup) + 1)]
    for kept in keeps(cup):
        if kept not in found[len(kept)]:
            found[len(kept)].append(kept)
    return found


@cache
def hands_from(ladder: Ladder, kept: Faces) -> dict[int, float]:
    """The rank of each hand that may come of keeping these dice, with its chance."""
    found = defaultdict[int, float](float)
    for cup, chance in outcomes(kept, ladder.dice - len(kept)):
        found[ladder.rank_of(cup)] += chance
    return dict(found)


@cache
def plain_chances(ladder: Ladder) -> Chances:
    """By rank, the chance that a fresh cup reaches it, with its loose dice re-rolled if need be."""
    if not ladder.rerolls:
        return reaching(ladder)
    dealt = dict.fromkeys([(), *ladder.hands], 0.0)
    for cup, chance in rolls(ladder.dice).items():
        dealt[ladder.hand_in(cup) or ()] += chance
    after = [(chance, reaching(ladder, high_to_low(hand))) for hand, chance in dealt.items()]
    return tuple(
        sum(chance * reached[rank] for chance, reached in after)
        for rank in range(len(ladder.hands))
    )


@cache
def onward(ladder: Ladder, held: int) -> Chances:
    """By rank, the chance of reaching it for whoever takes a cup that holds this hand.

    It goes one rank past the top, which nobody reaches.
    """
    if not ladder.rerolls or held == NOTHING:
        return (*reaching(ladder), 0)
    ways = (reaching(ladder, kept) for kept in keeps(high_to_low(ladder.hands[held])))
    return (*map(max, *ways), 0)
