"""One connection to a table, as the table sees it."""

from collections.abc import Callable
from dataclasses import dataclass

from dudo.server.refusal import Refusal
from dudo.server.table.state import Table


@dataclass(eq=False, slots=True)
class Client:
    """Neither `send` nor `close` waits. A refusal given to `close` is the last message."""

    send: Callable[[bytes], None]
    close: Callable[[Refusal], None]
    token_hash: str | None = None
    socket_hash: str | None = None
    operator: bool = False
    carries_sound: bool = False
    formats: tuple[str, ...] = ()
    """The games whose views it can read."""

    def member(self, table: Table) -> int | None:
        """Looked up each time, because a token can gain or lose its seat at any moment."""
        return table.tokens.get(self.token_hash or "")

    def recovering(self, table: Table) -> int | None:
        return table.recovering_with(self.token_hash) if table.recoveries else None

    def check_welcome(self, table: Table) -> None:
        if self.token_hash and self.member(table) is None is self.recovering(table):
            raise Refusal("unknown-token")
        if table.format not in self.formats:
            raise Refusal("unknown-format", format=table.format)
