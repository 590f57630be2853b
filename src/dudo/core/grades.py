"""How well a player played in a whole game, and how their dice fell."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, sqrt
from statistics import fmean
from typing import Literal

from dudo.core.judgement import MISTAKE, PLACES

STRICTNESS = 5.0
"""Accuracy is 100 with no cost, and falls by a factor of e for each 1/5 of a die a move."""
UNUSUAL = 1.28
"""Standard errors. One game in ten is luckier than this, and one in ten unluckier."""

Fortune = Literal["bad", "usual", "good"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Grade:
    """`error_rate` is the mean cost of a move. `luck` is the mean share of rolls that are worse
    than the player's were. They are None until the game is judged, or with no move or roll."""

    error_rate: float | None = None
    accuracy: int | None = None
    mistakes: int = 0
    luck: float | None = None
    fortune: Fortune | None = None

    @classmethod
    def of(cls, costs: Sequence[float], rolls: Sequence[float]) -> "Grade":
        return cls(
            error_rate=round(fmean(costs), PLACES + 1) if costs else None,
            accuracy=round(100 * exp(-STRICTNESS * fmean(costs))) if costs else None,
            mistakes=sum(cost >= MISTAKE for cost in costs),
            luck=round(fmean(rolls), PLACES) if rolls else None,
            fortune=_fortune(rolls) if rolls else None,
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Reviewed:
    """What every game's review has, besides `tallies` that are each a `Grade`.

    `winning` holds everyone's chance of winning at the start, and then after each round.
    """

    winning: tuple[tuple[float, ...], ...]
    too_large: bool = False


def _fortune(rolls: Sequence[float]) -> Fortune:
    errors = (fmean(rolls) - 1 / 2) * sqrt(12 * len(rolls))
    return "good" if errors > UNUSUAL else "bad" if errors < -UNUSUAL else "usual"
