"""Liar's Dice (Dudo, Perudo) under any house rules.

>>> game = Game(Rules.preset("perudo", calza="off"), players=3, seed=7)
>>> game.play(game.turn, Bid(4, 5))
>>> game.play(game.turn, Doubt())
>>> game.round, sum(game.view(0).counts)
(2, 14)

The names below are public, and so are those of `dudo.bots`, `dudo.hands`, `dudo.hands.bots`,
`dudo.rl` and `dudo.words`. Every other module is internal.
"""

from dudo.engine.errors import DudoError, IllegalMove, RecordError, RulesError
from dudo.engine.game import Game, move_from_dict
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
    "move_from_dict",
]
