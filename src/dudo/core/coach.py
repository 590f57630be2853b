"""All that shared code may ask of a game's coach. Each answer is data that `to_json` can write."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from dudo.core.events import Dice
from dudo.core.judgement import Judgement, Weighing


class Weigh(Protocol):
    def __call__(
        self, rules: Any, view: Any, showdowns: Sequence[Any], made: Any = None, seed: int = 0, /
    ) -> Weighing | None:
        """From what a bot is given, and the move that was made. None if it cannot be weighed.

        The same arguments give the same answer. Another `seed` shows how much of it is noise.
        """


class Judge(NamedTuple):
    can_judge: Callable[[Any, int], bool]
    """From the rules and the number of players."""
    weigh: Weigh
    luck: Callable[[Any, Any], Mapping[int, float]]
    """From the states before and after a roll: by player, the share of rolls that are worse."""
    habits: Callable[[Any, Any, Any], Mapping[str, bool]]
    """From the rules, a view and a move: whether it shows each habit that it could have shown."""
    sound_shares: Mapping[str, tuple[float, float]]
    """By habit, the least and the most that give nothing away."""
    lifted: Callable[[Any], Dice]
    """From a state to what lies in each cup."""


class Coach(NamedTuple):
    aids: Callable[[Any, int | None, bool], Mapping[str, object]]
    """From a state, a player and whether hints are on to what the page would need the rules for."""
    advice: Callable[[Any, Any, Sequence[Any]], object]
    """From what a bot is given to a suggested move, and the reason for it."""
    odds: Callable[[Mapping[str, object]], object]
    """The answer to a question from the page's calculator. Raises `DudoError`."""
    review: Callable[[object, Mapping[int, Judgement]], Any]
    """From a record and its judgements by event to a `Reviewed`. Raises `RecordError`."""
    waits_for_the_end: bool = False
    """Whether rounds keep secrets after they end, so that only a finished game has a review."""
    judge: Judge | None = None
    """Without one, a review has the plain chances alone."""
