"""Taking turns at heavy work, so that nobody's share of it holds up the others."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from dudo.server.refusal import Refusal


class Locks:
    """A lock for each key, which lasts only while it is held or waited for."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class Lane:
    """One job at a time. Each asker has one place in the queue, however many jobs they have.

    A job that runs for longer than `patience` seconds no longer keeps the next one waiting.
    """

    def __init__(self, most_waiting: int | None = None, patience: float | None = None) -> None:
        self._most_waiting, self._patience = most_waiting, patience
        self._waiting: Counter[Hashable] = Counter()
        self._askers, self._queue = Locks(), asyncio.Lock()
        self._finished = asyncio.Event()
        self._finished.set()

    @asynccontextmanager
    async def turn(self, asker: Hashable) -> AsyncIterator[None]:
        if self._waiting[asker] == self._most_waiting:
            raise Refusal("server-busy")
        self._waiting[asker] += 1
        try:
            async with self._askers[asker]:
                finished = await self._wait_for_the_last()
                try:
                    yield
                finally:
                    finished.set()
        finally:
            self._waiting[asker] -= 1
            if not self._waiting[asker]:
                del self._waiting[asker]

    async def _wait_for_the_last(self) -> asyncio.Event:
        async with self._queue:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._patience):
                    await self._finished.wait()
            self._finished = asyncio.Event()
            return self._finished
