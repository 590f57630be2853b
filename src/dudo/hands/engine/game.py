"""A hand game in progress."""

from collections.abc import Mapping
from typing import cast

from dudo.core.game import GameOf
from dudo.core.reading import read_move_alone
from dudo.hands.engine import refusals
from dudo.hands.engine.kind import HANDS
from dudo.hands.engine.legal import legal_moves
from dudo.hands.engine.moves import Move
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.sampling import sampled
from dudo.hands.engine.state import Showdown
from dudo.hands.engine.transition import advance
from dudo.hands.engine.view import View


class Game(GameOf[Rules, Move, View, Showdown]):
    """A game for 2 to 1,000 players, given as a number or as their names.

    It rolls its own dice, the same ones for the same `seed`. With `auto_roll=False` it waits for
    the caller's instead:

    >>> from dudo.hands import Claim, Doubt
    >>> game = Game(Rules(lives=1), ["North", "South"], auto_roll=False)
    >>> game.roll([[3, 3], []])
    >>> game.play(0, Claim((6, 5)))
    >>> game.play(1, Doubt())
    >>> game.players[game.winner]
    'North'
    """

    _kind = HANDS
    _change = staticmethod(advance)
    _legal_moves = staticmethod(legal_moves)
    _why_nobody_moves = staticmethod(refusals.by_phase)
    _sampled = staticmethod(sampled)


def move_from_dict(data: Mapping[str, object]) -> Move:
    """The move that `to_dict` wrote, or one of a record's. Raises `RecordError` if it is broken."""
    return cast(Move, read_move_alone(HANDS, data))
