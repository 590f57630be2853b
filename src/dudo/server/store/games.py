"""The games in the store, each with its summary and review, which last as long as its log."""

from collections.abc import Sequence
from typing import NamedTuple

from dudo.server.store.base import Line, Statement, Store

_OF_PLAY = ("Moved", "Looked", "Offered")
"""The entries that nearly all of a log consists of, and that say nothing of who sits there."""
_IN_OUTLINE = " AND ".join(f"""body NOT LIKE '{{"type":"{tag}"%'""" for tag in _OF_PLAY)
_SCANNED_AT_ONCE = 10_000
"""Entries in one query, so that moves get through between them."""


class Listed(NamedTuple):
    """A game that began with the entry `seq`. Those stored before schema 4 have no summary yet."""

    id: str
    table: str
    seq: int
    began: float
    summary: str | None


class GameStore:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._games, self._entries = f"{store.prefix}games", f"{store.prefix}entries"

    async def fill_in(self, game: Listed, summary: str) -> None:
        """Unless the table has stored a later one since the game was listed."""
        sql = f"""
            UPDATE {self._games} SET summary = $2 WHERE id = $1 AND coalesce(summary, '') = $3
            RETURNING id"""
        await self._store.change(Statement(sql, [(game.id, summary, game.summary or "")]))

    async def keep_review(self, game: str, review: bytes, reports: str) -> None:
        sql = f"UPDATE {self._games} SET review = $2, reports = $3 WHERE id = $1 RETURNING id"
        await self._store.change(Statement(sql, [(game, review, reports)]))

    async def review(self, game: str) -> bytes | None:
        rows = await self._store.select(f"SELECT review FROM {self._games} WHERE id = $1", game)
        return rows[0][0] if rows else None

    async def reports(self, games: Sequence[str]) -> dict[str, str]:
        sql = f"SELECT id, reports FROM {self._games} WHERE {_among(games)} AND reports IS NOT NULL"
        return {row[0]: row[1] for row in await self._store.select(sql, *games)} if games else {}

    async def named(self, games: Sequence[str]) -> list[Listed]:
        return await self._listed(_among(games), *games) if games else []

    async def at_table(self, table: str, before: int | None, most: int) -> list[Listed]:
        """The latest of those that began before that entry."""
        where = "table_id = $1 AND seq < coalesce($2, 2147483647) ORDER BY seq DESC LIMIT $3"
        return await self._listed(where, table, before, most)

    async def outline(self, table: str, up_to: int) -> list[Line]:
        """A table's log without its moves."""
        sql = f"""
            SELECT seq, at, body FROM {self._entries}
            WHERE table_id = $1 AND seq > $2 AND seq <= $3 AND {_IN_OUTLINE} ORDER BY seq"""
        lines: list[Line] = []
        for after in range(0, up_to, _SCANNED_AT_ONCE):
            rows = await self._store.select(sql, table, after, min(after + _SCANNED_AT_ONCE, up_to))
            lines += (Line(*row) for row in rows)
        return lines

    async def _listed(self, where: str, *arguments: object) -> list[Listed]:
        sql = f"""
            SELECT id, table_id, seq, at, summary
            FROM {self._games} JOIN {self._entries} USING (table_id, seq) WHERE {where}"""
        return [Listed(*row) for row in await self._store.select(sql, *arguments)]


def _among(games: Sequence[str]) -> str:
    return f"id IN ({', '.join(f'${index}' for index, _ in enumerate(games, 1))})"
