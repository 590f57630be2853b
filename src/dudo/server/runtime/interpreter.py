"""Python, set up for a process in which any pause stops every table."""

import gc
import sys
from asyncio import get_running_loop

COLLECTION_GAP = 0.25
"""Seconds between collections of young objects."""


def tune_interpreter() -> None:
    # A thread that computes keeps the tables waiting for this long each time that they yield.
    sys.setswitchinterval(0.001)
    gc.freeze()
    # An incremental collector (3.14.0 to 3.14.4) has no third threshold, reads the second
    # otherwise, and is best left as it is.
    if gc.get_threshold()[2]:
        # Full collections come seldom, as neither moves nor sockets leave cycles for them to find.
        gc.set_threshold(10_000, 1, 5000)
        _collect_the_young()


def _collect_the_young() -> None:
    """By the clock, so that each collection is short, and a move in flight seldom meets one."""
    gc.collect(1)
    get_running_loop().call_later(COLLECTION_GAP, _collect_the_young)
