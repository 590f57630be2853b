"""The chance that a cup reaches a hand. The bots, the hints and the review all rest on it."""

from collections import Counter
from functools import cache
from itertools import accumulate, combinations_with_replacement
from math import factorial, prod

from dudo.core.events import Faces
from dudo.hands.engine.ladder import FACES, SIDES, Ladder, high_to_low, rerolls_of, without


@cache
def rolls(dice: int) -> dict[Faces, float]:
    """Each way that this many dice can fall, from high to low, with its chance."""
    return {
        faces: factorial(dice) / prod(map(factorial, Counter(faces).values())) / SIDES**dice
        for faces in combinations_with_replacement(reversed(FACES), dice)
    }


@cache
def reaching(ladder: Ladder, kept: Faces = ()) -> tuple[float, ...]:
    """By rank, the chance of that hand or a better one when the cup is rolled but for `kept`.

    >>> from dudo.hands.engine.ladder import MIA
    >>> round(reaching(MIA)[MIA.ranks[6, 5]] * 36)
    10
    """
    throws = SIDES ** (ladder.dice - len(kept))
    ways = Counter[int]()
    for faces, chance in rolls(ladder.dice - len(kept)).items():
        ways[ladder.rank_of(high_to_low(kept + faces))] += round(chance * throws)
    from_the_top = accumulate(ways[rank] for rank in reversed(range(len(ladder.hands))))
    return tuple(count / throws for count in from_the_top)[::-1]


def by_reroll(ladder: Ladder, cup: Faces, rank: int) -> dict[Faces, float]:
    """For each choice of dice to put back, the chance of then reaching this rank."""
    return {dice: reaching(ladder, without(cup, dice))[rank] for dice in rerolls_of(cup)}


@cache
def on_taking(ladder: Ladder, rank: int) -> float:
    """The chance that a fresh cup reaches this rank, with the best re-roll where there is one."""
    if not ladder.rerolls:
        return reaching(ladder)[rank]
    missing = (
        chance * (1 - max(by_reroll(ladder, cup, rank).values()))
        for cup, chance in rolls(ladder.dice).items()
        if ladder.rank_of(cup) < rank
    )
    return 1 - sum(missing)
