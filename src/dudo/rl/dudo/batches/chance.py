"""A slot's random numbers: SplitMix64, by Steele, Lea and Flood."""

import numpy as np

from dudo.rl.dudo.batches.slot import Slot

_STEP, _FIRST, _SECOND = map(
    np.uint64, (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
)
_HALF = 32


def below(slot: Slot, count: int) -> int:
    return (_bits(slot) * count) >> _HALF


def lot(slot: Slot) -> float:
    return _bits(slot) / (1 << _HALF)


def _bits(slot: Slot) -> int:
    slot.chance += _STEP
    mixed = slot.chance
    mixed = (mixed ^ (mixed >> np.uint64(30))) * _FIRST
    mixed = (mixed ^ (mixed >> np.uint64(27))) * _SECOND
    return np.int64(mixed >> np.uint64(_HALF))  # type: ignore[return-value]
