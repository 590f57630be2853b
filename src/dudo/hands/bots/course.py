"""The course of a round, read off its moves."""

from dudo.hands.engine.ladder import LADDERS
from dudo.hands.engine.moves import Claim, Pass
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.view import View


def least_on_accepting(rules: Rules, view: View) -> int:
    """The lowest rank that the player on turn could claim after taking the cup."""
    assert view.claim is not None
    may_tie = rules.ties and view.player not in claimants(view)
    return LADDERS[rules.hands].ranks[view.claim.hand] + (not may_tie)


def claimants(view: View) -> set[int]:
    """Who has claimed the standing hand."""
    found, hand = set[int](), None
    for played in view.moves:
        if isinstance(played.move, Claim) and played.move.hand != hand:
            found, hand = set(), played.move.hand
        if isinstance(played.move, Claim | Pass):
            found.add(played.player)
    return found
