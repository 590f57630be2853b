"""Time, as an argument, so that tests can move it."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Every wait is counted in steady time. The wall clock, which may jump, only dates things."""

    def __init__(self) -> None:
        self._origin = time.time() - time.monotonic()

    def now(self) -> float:
        """Steady time. It means nothing to another process."""
        return self._origin + time.monotonic()

    def wall(self) -> float:
        return time.time()

    def steady(self, wall: float) -> float:
        """When a stored date was. One that has yet to come is taken for now."""
        return self.now() - max(self.wall() - wall, 0)

    def date(self, steady: float) -> float:
        return self.wall() - (self.now() - steady)

    def call_at(self, when: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(max(when - self.now(), 0), callback)
