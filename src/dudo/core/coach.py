"""All that shared code may ask of a game's coach. Each answer is data that `to_json` can write."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple


class Coach(NamedTuple):
    aids: Callable[[Any, int | None, bool], Mapping[str, object]]
    """From a state, a player and whether hints are on to what the page would need the rules for."""
    advice: Callable[[Any, Any, Sequence[Any]], object]
    """From what a bot is given to a suggested move, and the reason for it."""
    odds: Callable[[Mapping[str, object]], object]
    """The answer to a question from the page's calculator. Raises `DudoError`."""
    review: Callable[[object], object]
    """The review of a record. Raises `RecordError`."""
    waits_for_the_end: bool = False
    """Whether rounds keep secrets after they end, so that only a finished game has a review."""
