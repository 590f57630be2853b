"""Whether a socket on this node carries a table's sound."""

from collections.abc import Callable
from functools import partial
from math import inf

from dudo.server.rooms.client import Client
from dudo.server.runtime.clock import Clock, Timer

SOUND_GAP = 1.0
"""The fewest seconds between two changes. Any spectator can make one, and everyone is told."""


class Sound:
    def __init__(self, clock: Clock) -> None:
        self.is_carried = False
        self._clock = clock
        self._settled_until = -inf
        self._held: Timer | None = None

    def follow(self, clients: list[Client], changed: Callable[[], object]) -> None:
        """Take in what the clients say: now, or what they then say once the gap has passed."""
        if self._held or self.is_carried == any(client.carries_sound for client in clients):
            return
        now = self._clock.now()
        if now < self._settled_until:
            later = partial(self._follow_late, clients, changed)
            self._held = self._clock.call_at(self._settled_until, later)
        else:
            self.is_carried, self._settled_until = not self.is_carried, now + SOUND_GAP
            changed()

    def close(self) -> None:
        if self._held:
            self._held.cancel()
            self._held = None

    def _follow_late(self, clients: list[Client], changed: Callable[[], object]) -> None:
        self._held = None
        self.follow(clients, changed)
