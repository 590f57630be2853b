"""Ways in which a player might claim, and ways in which they might doubt.

Each list of styles has a prior: how common we take each to be among strangers.
"""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from operator import mul
from typing import NamedTuple

from dudo.hands.bots.cups import Chances, onward, plain_chances
from dudo.hands.bots.equilibrium import stage
from dudo.hands.engine.ladder import MIA, NOTHING, Ladder

SHARP = 0
"""The place, in both lists, of the style that gives nothing away."""

_BARS = {1.0: 0.8, 0.65: 0.06, 0.45: 0.06, 0.3: 0.05, 0.15: 0.03}
"""A player bluffs with any hand that a fresh cup reaches more often than this."""
_SPREADS = {0.0: 0.35, 0.6: 0.3, 0.9: 0.25, None: 0.1}
"""How much of a lie's weight is left a rung higher. None is any hand, as often as it is rolled."""
CLAIMING = (0.1, *(0.9 * bar * spread for bar in _BARS.values() for spread in _SPREADS.values()))
_SLIPS = 0.03
"""The share of anybody's claims that follow no style."""

_TOO_RARE = (0.05, 0.1, 0.15, 0.2, 0.25, 0.305, 0.36, 0.415, 0.47, 0.53, 0.585, 0.64, 0.75)
"""Some doubt any hand that a fresh cup reaches less often than this."""
_TOO_FISHY = (0.3, 0.45, 0.6, 0.75)
"""Some doubt any claim that, from a stranger, is true less often than this."""
_TOO_HARD = (0.4, 0.6, 0.8)
"""Some doubt whoever had less than this chance of going higher."""
_TOO_FAR = (0.2, 0.35, 0.55)
"""Some doubt any hand that is reached less often than this from the one that was handed over."""
_WHIMS = (0.05, 0.35, 0.65, 0.95)
"""Some doubt this often, whatever is claimed."""
_DOUBTERS = {_TOO_RARE: 0.6, _TOO_FISHY: 0.1, _TOO_HARD: 0.07, _TOO_FAR: 0.08, _WHIMS: 0.05}
DOUBTING = (0.1, *(share / len(bars) for bars, share in _DOUBTERS.items() for _ in bars))


class Telling(NamedTuple):
    """A holder claims what they hold from `floor` up, and otherwise draws a rank from `lies`."""

    floor: int
    lies: Chances


@cache
def tellings(ladder: Ladder, least: int) -> tuple[Telling, ...]:
    """By style of claiming."""
    floors = [max(least, _first_as_rare_as(ladder, bar)) for bar in _BARS]
    plain = [_telling(ladder, floor, spread) for floor in floors for spread in _SPREADS]
    if ladder is not MIA:
        return _telling(ladder, floors[1], None), *plain
    sound = stage(least)
    return Telling(next(r for r, truth in enumerate(sound.truths) if truth), sound.lies), *plain


def likelihoods(ladder: Ladder, least: int, held: int, claim: int) -> list[float]:
    """By style, the chance of this claim from a holder of this hand."""
    return [
        _slip(ladder, least) + (lies[claim] if held < floor else held == claim)
        for floor, lies in tellings(ladder, least)
    ]


def by_held(ladder: Ladder, style: Chances, least: int, claim: int) -> list[float]:
    """By held rank, the chance of this claim from a player with this mix of styles."""
    found = [0.0] * (ladder.top + 2)
    lying_below, truth = [0.0] * (ladder.top + 1), 0.0
    for weight, (floor, lies) in zip(style, tellings(ladder, least), strict=True):
        lying_below[floor] += weight * lies[claim]
        truth += weight * (claim >= floor)
    running = _slip(ladder, least)
    for held in range(ladder.top, NOTHING, -1):
        found[held] = running + truth * (held == claim)
        running += lying_below[held]
    found[NOTHING] = running
    return found


@cache
def unlifted(ladder: Ladder, standing: int, least: int, claim: int) -> tuple[Chances, Chances]:
    """By style, the chance of this claim from a cup that stays hidden, and of its truth too."""
    reach, slip = _prospects(ladder, standing), _slip(ladder, least)
    made, true = [], []
    for floor, lies in tellings(ladder, least):
        told = (reach[claim] - reach[claim + 1]) * (claim >= floor)
        made.append(told + (1 - reach[floor]) * lies[claim] + slip)
        true.append(told + reach[claim] * slip)
    return made, true


@cache
def doubts(ladder: Ladder, standing: int, least: int, claim: int) -> Chances:
    """By style, the chance of doubting this claim."""
    if claim == ladder.top:
        return (1,) * len(DOUBTING)
    made, true = unlifted(ladder, standing, least, claim)
    credit = mean(CLAIMING, true) / mean(CLAIMING, made)
    rarity = plain_chances(ladder)[claim]
    return (
        stage(least).doubts[claim] if ladder is MIA else 1 - credit,
        *(_below(rarity, bar, 50) for bar in _TOO_RARE),
        *(_below(credit, bar, 5) for bar in _TOO_FISHY),
        *(_below(plain_chances(ladder)[least], bar, 20) for bar in _TOO_HARD),
        *(_below(_prospects(ladder, standing)[claim], bar, 8) for bar in _TOO_FAR),
        *_WHIMS,
    )


def doubt(ladder: Ladder, style: Chances, standing: int, least: int, claim: int) -> float:
    """The chance that a player with this mix of styles doubts this claim."""
    return mean(style, doubts(ladder, standing, least, claim))


def mean(weights: Iterable[float], values: Iterable[float]) -> float:
    return float(sum(map(mul, weights, values)))


def _below(chance: float, bar: float, sharpness: int) -> float:
    return 1 / (1 + (chance / bar) ** sharpness)


def _slip(ladder: Ladder, least: int) -> float:
    return _SLIPS / (ladder.top + 1 - least)


@cache
def _prospects(ladder: Ladder, standing: int) -> Chances:
    """By rank, a holder's chance of reaching it, for all that the table knows."""
    fresh = (*plain_chances(ladder), 0)
    if standing == NOTHING:
        return fresh
    return [
        (3 * true + false) / 4 for true, false in zip(onward(ladder, standing), fresh, strict=True)
    ]


@cache
def _first_as_rare_as(ladder: Ladder, bar: float) -> int:
    return sum(chance > bar + 1e-9 for chance in plain_chances(ladder))


@cache
def _telling(ladder: Ladder, floor: int, spread: float | None) -> Telling:
    if spread is None:
        weights = [low - high for low, high in pairwise((*plain_chances(ladder)[floor:], 0))]
    else:
        weights = [spread**rungs for rungs in range(ladder.top + 1 - floor)]
    whole = sum(weights)
    return Telling(floor, [0.0] * floor + [weight / whole for weight in weights])
