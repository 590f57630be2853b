"""Finding games' summaries. Those that an earlier release did not store are worked out once."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

import msgspec

from dudo.server.node import Node
from dudo.server.refusal import or_refusal
from dudo.server.runtime.lanes import Locks
from dudo.server.store.base import Line, StoreError, is_large
from dudo.server.store.games import GameStore, Listed
from dudo.server.table.entries import decode_entry
from dudo.server.table.state import Table
from dudo.server.table.summaries import Summary, replayed_summary, tables_before
from dudo.server.wire import encode

T = TypeVar("T")

Found = dict[str, Summary | str]
"""By game, its summary, or the code of the refusal if its log cannot be read."""

_read_summary = msgspec.json.Decoder(Summary).decode


class Summaries:
    def __init__(self, node: Node) -> None:
        self._node, self._store = node, GameStore(node.store)
        self._same_table = Locks()

    async def of(self, games: Sequence[Listed], asker: str) -> Found:
        found = _stored(games)
        lacking = [game for game in games if game.id not in found]
        for table in dict.fromkeys(game.table for game in lacking):
            # A whole table may ask at once, and then the first does the work for all.
            async with self._same_table[table]:
                here = await self._store.named([game.id for game in lacking if game.table == table])
                found |= _stored(here)
                if still := [game for game in here if game.id not in found]:
                    found |= await self._filled_in(table, still, asker)
        return found

    async def _filled_in(self, table: str, games: list[Listed], asker: str) -> Found:
        outline = await self._store.outline(table, max(game.seq for game in games))
        ids = {game.id for game in games}
        tables = await self._work_out(asker, _tables, outline, ids)
        if isinstance(tables, str):
            return dict.fromkeys(ids, tables)
        found: Found = {}
        for game in games:
            lines = await self._node.store.read_game(game.id)
            summary = await self._work_out(asker, _summary, lines, tables.get(game.id))
            found[game.id] = summary or "table-damaged"
            if isinstance(summary, Summary):
                with suppress(StoreError):
                    await self._store.fill_in(game, encode(summary).decode())
        return found

    async def _work_out(
        self, asker: str, work: Callable[..., T], lines: list[Line], given: object
    ) -> T | str:
        workers = self._node.workers
        if is_large(lines):
            return await workers.apart(asker, "summaries", or_refusal, work, lines, given)
        return await workers.briefly(asker, or_refusal, work, lines, given)


def _stored(games: Sequence[Listed]) -> Found:
    found: Found = {}
    for game in games:
        with suppress(ValueError):
            found[game.id] = _read_summary(game.summary or "")
    return found


def _tables(outline: list[Line], games: set[str]) -> dict[str, Table]:
    return tables_before((decode_entry(line.body) for line in outline), games)


def _summary(lines: list[Line], table: Table) -> Summary | None:
    return replayed_summary(table, ((line.at, decode_entry(line.body)) for line in lines))
