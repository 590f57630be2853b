"""The games in which one cup goes round: Mia, Mexicali and poker dice.

>>> game = Game(Rules.preset("mia"), players=3, seed=7)
>>> game.play(game.turn, Claim((6, 5)))
>>> game.play(game.turn, Doubt())
>>> game.round, sum(game.view(0).lives)
(2, 8)

The names below are public, and so are those of `dudo.hands.bots`. Every other module is internal.
"""

from dudo.core.errors import DudoError, IllegalMove, RecordError, RulesError
from dudo.hands.engine.game import Game, move_from_dict
from dudo.hands.engine.moves import Accept, Claim, Concede, Doubt, Move, Pass, Reroll, Show
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.state import Showdown
from dudo.hands.engine.view import View
from dudo.hands.odds import Odds

__all__ = [
    "Accept",
    "Claim",
    "Concede",
    "Doubt",
    "DudoError",
    "Game",
    "IllegalMove",
    "Move",
    "Odds",
    "Pass",
    "RecordError",
    "Reroll",
    "Rules",
    "RulesError",
    "Show",
    "Showdown",
    "View",
    "move_from_dict",
]
