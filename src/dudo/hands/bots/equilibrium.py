"""The equilibrium of a round of Mia between two players, under the base options.

Each holder rolls afresh, so all that matters of the past is the least claim. The round is solved
from the top of the ladder down. A holder tells the truth from some hand up, and with less lies
just often enough that the answerer gains nothing by doubting. The answerer doubts just often
enough that no lie is better than another.
"""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from dudo.hands.engine.ladder import MIA
from dudo.hands.odds import reaching

_RANKS = range(len(MIA.hands))
_ROLLED = [at_least - above for at_least, above in pairwise((*reaching(MIA), 0))]


class Stage(NamedTuple):
    """How to play once the least claim is known. The lists are by rank."""

    truths: list[float]
    """The chance of claiming this hand on holding it."""
    lies: list[float]
    """What to claim otherwise."""
    doubts: list[float]
    value: float
    """To the holder, before the roll, for stakes of 1."""


@cache
def stage(least: int) -> Stage:
    """
    >>> round(stage(0).value, 3)
    0.296
    """
    # What a claim is worth to its maker if it is accepted. The top hand has to be doubted.
    accepted = {rank: -stage(rank + 1).value for rank in range(least, MIA.top)} | {MIA.top: 1}
    truths, lies = [0.0 for _ in _RANKS], [0.0 for _ in _RANKS]
    lying, worth_of_a_lie = 1.0, -1.0
    for rank in reversed(accepted):
        cover = _ROLLED[rank] * (1 - accepted[rank]) / (1 + accepted[rank])
        truths[rank] = min(1, lying / (_ROLLED[rank] + cover))
        lies[rank] = truths[rank] * cover
        lying -= truths[rank] * (_ROLLED[rank] + cover)
        if truths[rank] < 1:
            worth_of_a_lie = accepted[rank]
            break
    else:
        # Too many rolls fall short for the true claims to cover, and every claim is doubted.
        lies[least] += lying
    doubts = [0.0 for _ in _RANKS]
    for rank, worth in accepted.items():
        doubts[rank] = max(0, worth - worth_of_a_lie) / (1 + worth)
    doubts[MIA.top] = 1
    value = worth_of_a_lie + sum(
        _ROLLED[rank] * max(0, doubts[rank] + (1 - doubts[rank]) * worth - worth_of_a_lie)
        for rank, worth in accepted.items()
    )
    return Stage(truths, [lie / sum(lies) for lie in lies], doubts, value)
