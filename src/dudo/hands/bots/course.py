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
    found, passing = set[int](), set[int]()
    for played in reversed(view.moves):
        if isinstance(played.move, Pass):
            passing.add(played.player)
        elif isinstance(played.move, Claim):
            if view.claim is None or played.move.hand != view.claim.hand:
                break
            found |= {played.player, *passing}
            passing.clear()
    return found
