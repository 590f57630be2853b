"""What a bot of the hand games is."""

from collections.abc import Callable, Mapping, Sequence

from dudo.hands.engine.moves import Move
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.state import Showdown
from dudo.hands.engine.view import View

Bot = Callable[[Rules, View, Sequence[Showdown]], Mapping[Move, float]]
"""From the rules, its view and the game's earlier showdowns to weighted moves."""


def round_limit(rules: Rules, players: int) -> int:
    """How many rounds bots may play alone. With `specials` a round need not cost a life."""
    return max(1000, 10 * rules.lives * players)
