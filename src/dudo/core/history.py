"""A game so far, for whoever follows it."""

from typing import NamedTuple

from dudo.core.events import Event
from dudo.core.kind import Kind
from dudo.core.options import AnyRules


class History(NamedTuple):
    """Whoever plays the game adds to `events`, which lead on from the state `start`."""

    kind: Kind
    rules: AnyRules
    players: tuple[str, ...]
    start: object
    events: list[Event]
