"""What a bot is, and how its move is drawn."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from dudo.engine.moves import Calza, Move
from dudo.engine.rules import Rules
from dudo.engine.state import Showdown
from dudo.engine.view import View

Bot = Callable[[Rules, View, Sequence[Showdown]], Mapping[Move, float]]
"""From the rules, its view and the game's earlier showdowns to weighted moves.

A bot is asked on its turn, and when it is offered Calza out of turn. It lets an offer go with
`{}`, or gives the chance that it calls as `{Calza(): chance}`.
"""


def is_offer(view: View) -> bool:
    """Whether this player may call Calza out of turn."""
    return view.turn != view.player and "calza" in view.legal.can


def draw(weighted: Mapping[Move, float], source: Random) -> Move:
    return source.choices(list(weighted), list(weighted.values()))[0]


def takes_offer(weighted: Mapping[Move, float], source: Random) -> bool:
    """Draw from a bot's answer to an offer whether it calls Calza."""
    return source.random() < weighted.get(Calza(), 0)


def round_limit(rules: Rules, players: int) -> int:
    """How many rounds bots may play alone. With Calza or gifts they could go on for ever."""
    return max(1000, 10 * rules.dice * players)
