"""Each player's chance of winning the game, estimated from what they have left to lose."""

import math
from collections.abc import Iterable, Sequence

# Fitted to games between bots. A die counts for more than a life, since its holder sees it.
_DICE, _LIVES = 2.95, 2.65


def strength(stake: int, lives: int) -> float:
    """Chances of winning are in proportion to this. `lives` is the option of that name."""
    return math.exp((_LIVES if lives else _DICE) * math.sqrt(stake)) if stake else 0.0


def chances_of_winning(stakes: Sequence[int], lives: int) -> list[float]:
    strengths = [strength(stake, lives) for stake in stakes]
    return [each / sum(strengths) for each in strengths]


def course_of(stakes: Iterable[Sequence[int]], lives: int) -> tuple[tuple[float, ...], ...]:
    """The chances at each of these moments, for a chart."""
    return tuple(tuple(round(each, 3) for each in chances_of_winning(now, lives)) for now in stakes)
