"""Any game told in lines of text."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from rich.cells import cell_len

from dudo.core.events import Event
from dudo.words.catalog import Words

WIDEST_NAME = 20

Tone = Literal["plain", "heading", "dice", "call", "gain", "warning", "win"]


class Line(NamedTuple):
    """Plain text, and a hint of how to show it. An empty one parts two rounds."""

    text: str = ""
    tone: Tone = "plain"


class EventTeller(Protocol):
    def tell(self, event: Event, before: Any, after: Any) -> Iterator[Line]:
        """What happened between these two states. A move's own line comes first."""


class CommonLines:
    """What is told alike in every game."""

    def __init__(self, words: Words, names: Sequence[str]) -> None:
        self._words, self._names = words, names
        self._name_width = min(max(map(cell_len, names), default=0), WIDEST_NAME)

    def listing(self, figures: Mapping[int, object]) -> str:
        """Players, each with a die or a number."""
        return ", ".join(f"{self._names[player]} {figure}" for player, figure in figures.items())

    def draw(self, purpose: str, rolled: Mapping[int, object]) -> Line:
        return Line(f"{self._words(f'draw-{purpose}')}: {self.listing(rolled)}")

    def seats(self, order: Sequence[int]) -> Line:
        names = ", ".join(self._names[player] for player in order)
        return Line(self._words("narration-seats", names=names))

    def cup(self, player: int, dice: str) -> Line:
        name = self._names[player]
        padding = " " * (self._name_width - cell_len(name))
        return Line(f"    {name}{padding}  {dice}".rstrip(), "dice")

    def loss(self, player: int, key: str, count: int, forfeit: str, *, out: bool) -> Iterator[Line]:
        """`key` is the message that says what is lost."""
        words, name = self._words, self._names[player]
        yield Line("  " + words(key, name=name, count=count), "warning")
        if forfeit:
            yield Line("  " + words("forfeit", name=name, forfeit=forfeit))
        if out:
            yield Line("  " + words("is-out", name=name), "warning")

    def ending(self, winner: int | None) -> Iterator[Line]:
        if winner is not None:
            yield Line()
            yield Line(self._words("wins", name=self._names[winner]), "win")
