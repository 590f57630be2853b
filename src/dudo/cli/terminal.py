"""All that the commands may ask of a game's own part in the terminal."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from dudo import kinds
from dudo.arena.entrant import Entrant
from dudo.core.events import AnyMove
from dudo.core.kind import Kind
from dudo.core.records import Record
from dudo.words.catalog import Words
from dudo.words.judgement import Teller

Check = Callable[[AnyMove], object]
"""Raises `IllegalMove` if the person may not make this move now."""


class Person(Entrant, Protocol):
    """Whoever sits at the keyboard. Leaving the game raises `EOFError`."""

    def greet(self) -> None: ...

    def show_roll(self, view: Any, /) -> None:
        """They have just rolled."""


class Terminal(NamedTuple):
    person: Callable[[Words, Any, str, Check, bool], Person]
    """From the rules, a name, a check of their moves and whether they get hints."""
    print_review: Callable[[Words, Record[object], Any], None]
    """The rounds and the tallies of a record's review."""
    teller: Callable[[Words, Any, Sequence[str]], Teller]
    """From the rules and the players' names."""
    print_reference: Callable[[Words, Any], None] | None = None
    """What `dudo rules` tells of these rules besides their options."""


def terminal_of(kind: Kind) -> Terminal:
    terminal: Terminal = kinds.part_of(kind, "terminal")
    return terminal
