"""How far a share of wins can be trusted."""

from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which holds up for few games and for shares near 0 or 1.

    >>> [round(end, 3) for end in interval(50, 100)]
    [0.404, 0.596]
    """
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    margin = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return middle - margin if wins else 0.0, middle + margin if wins < games else 1.0
