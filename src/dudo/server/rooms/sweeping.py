"""Freeing old codes and deleting old tables, by a wall clock that may be wrong."""

from collections import deque

from dudo.server.node import Node
from dudo.server.runtime.clock import DAY, HOUR

READINGS = 24
"""How many hourly readings of the clock have to agree that a table is old."""


class Sweeper:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._leads: deque[float] = deque(maxlen=READINGS)
        self._read_the_clock()

    async def sweep_if_due(self) -> None:
        """The first sweep is an hour after the start, so that none rests on one reading."""
        clock, limits = self._node.clock, self._node.limits
        if clock.now() < self._read_at + HOUR:
            return
        self._read_the_clock()
        earliest = self._read_at + min(self._leads)
        kept_since = earliest - limits.keep_days * DAY if limits.keep_days else 0
        await self._node.store.sweep(earliest - limits.code_seconds, kept_since)

    def _read_the_clock(self) -> None:
        self._read_at = self._node.clock.now()
        self._leads.append(self._node.clock.wall() - self._read_at)
