"""One table's log in the store: reading what it has gained, and adding to it."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import suppress

from dudo.server.logs import log
from dudo.server.node import Node
from dudo.server.refusal import Refusal
from dudo.server.store.base import Line, StoreError, UnknownOutcome
from dudo.server.table.entries import Entry, Started, decode_entry, encode_entry
from dudo.server.table.fold import fold
from dudo.server.table.state import Table

SETTLING_WAITS = (0, 0.2, 0.5, 1, 2, 2)
"""Seconds before each try at learning whether a commit has landed."""

_BETWEEN_BREATHS = 100


class Journal:
    def __init__(self, node: Node, table_id: str) -> None:
        self._node, self._id = node, table_id
        self.writing = 0
        self._damaged = False

    async def since(self, table: Table) -> AsyncIterator[Table]:
        """The table after each entry that it has yet to take in."""
        for line in await self._node.store.read(self._id, table.seq):
            table = self._folded(table, line)
            yield table
            if line.seq % _BETWEEN_BREATHS == 0:
                await asyncio.sleep(0)

    async def add(self, table: Table, entry: Entry) -> Table | None:
        """The table with this entry committed, or None if another node wrote first."""
        node = self._node
        line = Line(table.seq + 1, node.clock.now(), encode_entry(entry).decode())
        # Folded first, so that an entry which cannot be applied never reaches the log.
        after = fold(table, entry, line.at)
        game = entry.game_id if isinstance(entry, Started) else None
        self.writing, began = line.seq, time.perf_counter()
        try:
            stored = await node.store.append(self._id, line, game)
        except StoreError as error:
            node.metrics.store_failures.inc()
            log(logging.WARNING, "the store failed", table=self._id, cause=str(error))
            if not isinstance(error, UnknownOutcome):
                raise
            stored = await self._settle(line, game)
        finally:
            self.writing = 0
        node.metrics.commits.observe(time.perf_counter() - began)
        if stored and game:
            node.metrics.games.inc()
            log(logging.INFO, "game started", table=self._id, players=len(after.staying))
        return after if stored else None

    async def _settle(self, line: Line, game: str | None) -> bool:
        """A read alone could miss a commit that is still under way. A second write waits for it."""
        store = self._node.store
        for wait in SETTLING_WAITS:
            await asyncio.sleep(wait)
            with suppress(StoreError):
                stored = await store.append(self._id, line, game)
                return stored or line in await store.read(self._id, line.seq - 1)
        raise Refusal("outcome-unknown")

    def _folded(self, table: Table, line: Line) -> Table:
        try:
            if line.seq != table.seq + 1:
                raise LookupError("an entry is missing")
            return fold(table, decode_entry(line.body), float(line.at))
        except Exception as error:
            # The error's text could quote dice, so only its kind is logged.
            if not self._damaged:
                kind = type(error).__name__
                log(logging.ERROR, "damaged table", table=self._id, entry=table.seq + 1, kind=kind)
            self._damaged = True
            raise Refusal("table-damaged") from None
