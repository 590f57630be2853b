"""Any game told in lines of text."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from dudo.core.events import Event
from dudo.core.kind import Kind
from dudo.core.options import AnyRules
from dudo.words.catalog import Words
from dudo.words.rules import in_brief

Tone = Literal["plain", "heading", "dice", "call", "gain", "warning", "win"]


class Line(NamedTuple):
    text: str = ""
    tone: Tone = "plain"


class Narrator(Protocol):
    def tell(self, event: Event, before: Any, after: Any) -> Iterator[Line]:
        """What happened between these two states. A move's own line comes first."""


def opening(kind: Kind, rules: AnyRules, names: Sequence[str], words: Words) -> list[Line]:
    return [
        Line(words("narration-players", names=", ".join(names))),
        Line(words("narration-rules", rules=in_brief(kind, rules))),
    ]
