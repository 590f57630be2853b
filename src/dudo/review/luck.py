"""How well the dice fell. A good cup has many that count for one face."""

from functools import cache
from math import comb

from dudo.engine.showdown import matching
from dudo.engine.state import State


def luck(before: State, after: State) -> dict[int, float]:
    if after.rounds_dealt == before.rounds_dealt:
        return {}
    sides, wild, found = after.rules.sides, after.wild, {}
    for player, cup in enumerate(after.round.cups):
        if cup and player not in after.round.blind:
            most = max(matching(cup, face, wild) for face in range(1, sides + 1))
            both = sum(_cups_up_to(count, len(cup), sides, wild) for count in (most - 1, most))
            found[player] = both / 2 / sides ** len(cup)
    return found


def _cups_up_to(most: int, dice: int, sides: int, wild: bool) -> int:
    """How many rolls have no more than `most` dice that count for any face."""
    if not wild:
        return _rolls(most, dice, sides)
    jokers = range(min(most, dice) + 1)
    return sum(comb(dice, ones) * _rolls(most - ones, dice - ones, sides - 1) for ones in jokers)


@cache
def _rolls(most: int, dice: int, sides: int) -> int:
    if not sides:
        return int(not dice)
    alike = range(min(most, dice) + 1)
    return sum(comb(dice, first) * _rolls(most, dice - first, sides - 1) for first in alike)
