"""What counts as a bluff. It is a way to play, and no mistake."""

from dudo.engine.moves import Bid, Move, Pass
from dudo.engine.rules import Rules
from dudo.engine.showdown import matching
from dudo.engine.view import View
from dudo.review.chances import chance_of

LONG_SHOT = 1 / 3


def is_bluff(rules: Rules, view: View, move: Move) -> bool:
    """A long shot, a false paso, or an unlikely bid with no die of one's own behind it."""
    chance = chance_of(rules, view, move)
    if chance is None or not isinstance(move, Bid | Pass):
        return False
    if isinstance(move, Bid) and view.player is not None and view.dice:
        own = (*view.shown[view.player], *(move.show or view.dice))
        if not matching(own, move.face, view.wild):
            return chance < 1 / 2
    return chance < LONG_SHOT
