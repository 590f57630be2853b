"""All that shared code may ask of a game's words."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from dudo import kinds
from dudo.core.errors import IllegalMove
from dudo.core.events import Faces
from dudo.core.kind import Kind
from dudo.words.catalog import Words
from dudo.words.narration import EventTeller


class AnyNotation(Protocol):
    def spoken(self, move: Any, /) -> str:
        """As a player would say it, and so as it can be read again."""

    def cup(self, faces: Faces, /) -> str: ...

    def refusal(self, refused: IllegalMove, view: Any = None, /) -> str: ...


class Wording(NamedTuple):
    narrator: Callable[[Words, Any, Sequence[str], bool], EventTeller]
    """From the rules, the players' names and whether the cups are open."""
    notation: Callable[[Words, Any], AnyNotation]
    """From the rules."""
    read_move: Callable[[str, Any, Any], Any]
    """From what was typed, the rules, and its typist's view or None."""


def wording_of(kind: Kind) -> Wording:
    wording: Wording = kinds.part_of(kind, "words")
    return wording
