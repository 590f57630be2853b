"""How much memory a round needs, known before any of it is taken."""

from decimal import Decimal
from math import comb, prod

from dudo.engine.errors import DudoError
from dudo.solver.duel import Duel

GB = 10**9
MOST_MEMORY = 2 * GB
MOST_DICE = 40

_ARRAYS_OF_MOVES = 6
"""Regrets, the current strategy, its sum and its average, and the room that a pass needs."""


def check_size(duel: Duel, float_size: int) -> None:
    if sum(duel.dice) > MOST_DICE:
        # Too many to count at once. The bids on one face alone make this many sequences.
        raise _too_large(duel, f"far more than {_in_gb(2**MOST_DICE * float_size)}")
    stands = len(duel.raises) * len(duel.calls) * prod(_hands(duel))
    if (needed := float_size * (_ARRAYS_OF_MOVES * size_of(duel) + stands)) > MOST_MEMORY:
        raise _too_large(duel, f"about {_in_gb(needed)}")


def size_of(duel: Duel) -> int:
    """How many chances a strategy holds: a raise makes each sequence, and a call may end it."""
    return duel.sequences[duel.opening] * sum(_hands(duel)) * (1 + len(duel.calls)) // 2


def _hands(duel: Duel) -> list[int]:
    return [comb(duel.rules.sides + held - 1, held) for held in duel.dice]


def _too_large(duel: Duel, memory: str) -> DudoError:
    return DudoError(
        f"a round of {duel.dice[0]} against {duel.dice[1]} dice with {duel.rules.sides} sides is"
        f" too large: it would need {memory} of memory, and the limit is {_in_gb(MOST_MEMORY)};"
        " try fewer dice, or fewer sides with --set sides=N"
    )


def _in_gb(size: int) -> str:
    gb = Decimal(size) / GB
    return f"{gb:,.0f} GB" if 10 <= gb < 10**6 else f"{gb:.3g} GB"
