"""What the server needs of a store: append-only logs, and a way to reach the other nodes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from dudo.server.protocol import Emotion

SWEPT_AT_ONCE = 100
"""Tables in one transaction of a sweep, so that moves get through between them."""

READ_AT_ONCE = 500

LARGE_GAME = 100_000
"""Characters of log. Six players make about a fifth of this, and a hundred ten times as much."""


class StoreError(Exception):
    """The store cannot do it now."""


class UnknownOutcome(StoreError):
    """The store fell silent in the middle of a write, which may have landed all the same."""


class FilesHarmed(StoreError):
    """Something else has deleted the database's files, or cut them short."""


class Line(NamedTuple):
    """An entry in its place in a log. `at` is by the wall clock."""

    seq: int
    at: float
    body: str


def is_large(lines: Sequence[Line]) -> bool:
    return sum(len(line.body) for line in lines) > LARGE_GAME


class Statement(NamedTuple):
    """SQL that both databases understand, with `$1` for an argument. It is run for each row."""

    sql: str
    rows: Sequence[tuple[object, ...]]


class GameNews(NamedTuple):
    """A game's new summary. With `begins`, the line that it comes with is the game's first."""

    id: str
    summary: str
    begins: bool


class _Signal(Struct, tag=True, array_like=True):
    """News for every node. It may be lost, is never stored, and holds no secret."""

    table: str


class Committed(_Signal):
    seq: int


class Present(_Signal):
    """These members are connected to that node. With `asking`, it wants to hear from the others."""

    node: str
    members: frozenset[int]
    asking: bool
    sound_carried: bool = False
    """Last and optional, because a node of the first release neither sends nor reads it."""


class Reacted(_Signal):
    member: int
    emotion: Emotion


class Replaced(_Signal):
    """A client has given up this socket, and what it wrote there must no longer land."""

    socket_hash: str


class Missed:
    """This node was cut off from the others for a while, and any log may have grown."""


Signal = Committed | Present | Reacted | Replaced
Listener = Callable[[Signal | Missed], None]


class Store(ABC):
    shared: bool
    """Whether other nodes may be using it."""
    prefix: str
    """What the names of the logs' own tables begin with, in SQL."""

    def __init__(self) -> None:
        self.listeners: list[Listener] = []

    @abstractmethod
    async def create(self, table: str, code: str, first: Line, club: str | None = None) -> bool:
        """Begin a table's log, unless another table has that code."""

    @abstractmethod
    async def find(self, code: str) -> str | None:
        """The id of the table with this code."""

    @abstractmethod
    async def newest_codes(self, most: int) -> list[str]: ...

    @abstractmethod
    async def club_codes(self, club: str, since: float, most: int) -> list[str]:
        """Those of the club's tables with an entry since then, the newest first."""

    @abstractmethod
    async def append(
        self, table: str, line: Line, game: GameNews | None = None, also: Sequence[Statement] = ()
    ) -> bool:
        """Commit a line and signal it, unless its number is taken.

        `game` and `also` are stored if and only if the line is. With `also` it may cost a commit of
        its own.
        """

    @abstractmethod
    async def read(self, table: str, after: int) -> list[Line]:
        """The next lines, `READ_AT_ONCE` at most."""

    @abstractmethod
    async def read_game(self, game: str) -> list[Line]:
        """The lines from a game's start up to the next game's."""

    @abstractmethod
    async def known_games(self, games: Sequence[str]) -> set[str]:
        """Those of these games whose logs are here."""

    @abstractmethod
    async def save_checkpoint(self, table: str, checkpoint: Line) -> None:
        """Keep what the log comes to up to that line, unless a later one is kept already."""

    @abstractmethod
    async def read_checkpoint(self, table: str) -> Line | None: ...

    @abstractmethod
    async def note_use(self, tables: Sequence[str], at: float) -> set[str]:
        """Hold off the sweep from these tables, and give those that it has not taken already."""

    @abstractmethod
    async def sweep(self, codes_before: float, tables_before: float) -> None:
        """Free the codes of tables last used before one time; delete those before the other."""

    @abstractmethod
    async def select(self, sql: str, *arguments: object) -> list[Any]:
        """The rows that a query finds. It is written as a `Statement` is."""

    @abstractmethod
    async def change(self, first: Statement, *rest: Statement) -> bool:
        """One transaction, which does nothing unless its first statement returns a row."""

    @abstractmethod
    async def check(self) -> None:
        """Raise `StoreError` unless the store can be written."""

    @abstractmethod
    async def close(self) -> None: ...

    def signal(self, signal: Signal) -> None:
        """Tell every node, this one too."""
        self._tell_listeners(signal)

    def _tell_listeners(self, signal: Signal | Missed) -> None:
        for listener in self.listeners:
            listener(signal)
