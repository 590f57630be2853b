"""Connections to PostgreSQL, at the latest schema, whose failures are the store's own errors."""

from typing import Any

import asyncpg

from dudo.server.store.base import StoreError, UnknownOutcome
from dudo.server.store.migrations import pending

TIMEOUT = 5
FAILURES = (
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    OSError,
)

_MIGRATING = int.from_bytes(b"dudo")


def cause(error: Exception) -> str:
    """Without PostgreSQL's details, which can quote a row."""
    return str(error).partition("\n")[0] or type(error).__name__


class Pool:
    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        self._pool = pool

    @classmethod
    async def open(cls, url: str) -> "Pool":
        try:
            await _migrate(url)
            pool = await asyncpg.create_pool(
                url, min_size=0, max_size=4, timeout=TIMEOUT, command_timeout=TIMEOUT, reset=_as_is
            )
        except (*FAILURES, StoreError) as error:
            raise StoreError(f"cannot use the PostgreSQL database: {cause(error)}") from None
        except ValueError:
            # Its text could quote the password.
            raise StoreError("the PostgreSQL URL cannot be read") from None
        return cls(pool)

    async def fetch(self, sql: str, *arguments: object) -> list[Any]:
        """Run one statement, as a transaction of its own."""
        sent = False
        try:
            async with self._pool.acquire(timeout=TIMEOUT) as connection:
                sent = True
                return await connection.fetch(sql, *arguments)
        except FAILURES as error:
            rolled_back = not sent or getattr(error, "severity_en", None) == "ERROR"
            raise (StoreError if rolled_back else UnknownOutcome)(cause(error)) from None

    def close(self) -> None:
        self._pool.terminate()


async def _as_is(connection: object) -> None:
    """No statement leaves anything on a connection, so a reset would only cost a round trip."""


async def _migrate(url: str) -> None:
    connection = await asyncpg.connect(url, timeout=TIMEOUT)
    try:
        async with connection.transaction():
            await connection.execute("SELECT pg_advisory_xact_lock($1)", _MIGRATING)
            await connection.execute("CREATE TABLE IF NOT EXISTS dudo_schema (version integer)")
            version = await connection.fetchval("SELECT coalesce(max(version), 0) FROM dudo_schema")
            for number, script in pending("postgres", version):
                await connection.execute(script)
                await connection.execute("INSERT INTO dudo_schema VALUES ($1)", number)
    finally:
        await connection.close()
