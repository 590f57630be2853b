"""What a bot of Dudo is."""

from collections.abc import Callable, Mapping, Sequence

from dudo.core.bots import is_offer
from dudo.engine.moves import Move
from dudo.engine.rules import Rules
from dudo.engine.state import Showdown, first_stake
from dudo.engine.view import View

__all__ = ["Bot", "is_offer", "round_limit"]

Bot = Callable[[Rules, View, Sequence[Showdown]], Mapping[Move, float]]
"""From the rules, its view and the game's earlier showdowns to weighted moves.

A bot is asked on its turn, and when it is offered Calza out of turn. It lets an offer go with
`{}`, or gives the chance that it calls as `{Calza(): chance}`.
"""


def round_limit(rules: Rules, players: int) -> int:
    """How many rounds bots may play alone. With Calza or gifts they could go on for ever."""
    return max(1000, 10 * first_stake(rules) * players)
