"""Limits by address. A whole party shares one, so only what a party seldom does is counted."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv6Address

from starlette.requests import HTTPConnection

from dudo.server.clock import Clock
from dudo.server.refusal import Refusal
from dudo.server.room import Room
from dudo.server.rooms import Rooms

HOUR = 3600


def address_of(connection: HTTPConnection) -> str:
    """An IPv6 subscriber has a whole /64 to pick from, so that counts as one address."""
    host = connection.client.host if connection.client else ""
    if ":" in host:
        with suppress(ValueError):
            address = IPv6Address(host)
            return str(address.ipv4_mapped or address.packed[:8].hex())
    return host


class HourlyQuota:
    def __init__(self, clock: Clock, most: int, refusal: str) -> None:
        self._clock, self._most, self._refusal = clock, most, refusal
        self._used: Counter[str] = Counter()
        self._renewed_at = 0.0

    def check(self, address: str) -> None:
        now = self._clock.now()
        if now >= self._renewed_at + HOUR:
            self._used.clear()
            self._renewed_at = now
        if self._used[address] >= self._most:
            raise Refusal(self._refusal, minutes=1 + int(self._renewed_at + HOUR - now - 1) // 60)

    def use(self, address: str) -> None:
        self.check(address)
        self._used[address] += 1


class Door:
    def __init__(self, rooms: Rooms) -> None:
        self.rooms = rooms
        clock, limits = rooms.node.clock, rooms.node.limits
        self.new_tables = HourlyQuota(clock, limits.hourly_tables, "too-many-tables")
        self.arrivals = HourlyQuota(clock, limits.hourly_arrivals, "too-many-arrivals")
        self._misses = HourlyQuota(clock, limits.hourly_missed_codes, "too-many-guesses")
        self._silent: Counter[str] = Counter()

    async def find(self, code: str, address: str, token_hash: str | None = None) -> Room:
        """Past its misses an address learns nothing of any code, unless it holds a seat there."""
        if token_hash is None:
            self._misses.check(address)
        try:
            room = await self.rooms.find(code)
        except Refusal as refusal:
            if refusal.code == "no-such-table":
                self._misses.use(address)
            raise
        if not (token_hash and await room.knows(token_hash)):
            self._misses.check(address)
        return room

    @contextmanager
    def awaiting_hello(self, address: str) -> Iterator[bool]:
        """Count a socket as silent, and tell whether its address has too many such."""
        self._silent[address] += 1
        try:
            yield self._silent[address] > self.rooms.node.limits.silent_sockets
        finally:
            self._silent[address] -= 1
            if not self._silent[address]:
                del self._silent[address]
