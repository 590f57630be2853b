"""Liar's Dice (Dudo, Perudo) under any house rules.

>>> game = Game(Rules.preset("perudo", calza="off"), players=3, seed=7)
>>> game.play(game.turn, Bid(4, 5))
>>> game.play(game.turn, Doubt())
>>> game.round, sum(game.view(0).counts)
(2, 14)

The names below are the public API. Every other module is internal.
"""

from dudo.engine.errors import DudoError, IllegalMove, RecordError, RulesError
from dudo.engine.game import Game
from dudo.engine.moves import Bid, Calza, Doubt, Move, Palifico, Pass, Reroll
from dudo.engine.rules import Rules
from dudo.engine.state import Showdown
from dudo.engine.view import View
from dudo.odds import Odds

__all__ = [
    "Bid",
    "Calza",
    "Doubt",
    "DudoError",
    "Game",
    "IllegalMove",
    "Move",
    "Odds",
    "Palifico",
    "Pass",
    "RecordError",
    "Reroll",
    "Rules",
    "RulesError",
    "Showdown",
    "View",
]
