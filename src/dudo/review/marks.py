"""Judging a move by what its player knew, never by how it turned out.

The dice are not all that a good player goes by, so only a wide miss is called a mistake.
"""

from dataclasses import replace
from typing import Literal

from dudo.engine.moves import Bid, Doubt, Move, Pass
from dudo.engine.rules import Rules
from dudo.engine.showdown import matching
from dudo.engine.view import View
from dudo.odds import FaceOdds
from dudo.review.chances import chance_of, chance_of_bid, likeliest_raise

Mark = Literal["bluff", "bad-doubt", "missed-doubt"]
"""The two doubts are mistakes. A bluff is a way to play, and is not one."""

LONG_SHOT = 1 / 3
FAR_FETCHED = 1 / 5


def marks_of(rules: Rules, view: View, move: Move) -> tuple[Mark, ...]:
    tests: dict[Mark, bool] = {
        "bluff": is_bluff(rules, view, move),
        "bad-doubt": move == Doubt() and _is_bad_doubt(rules, view),
        "missed-doubt": isinstance(move, Bid) and _misses_doubt(rules, view, move),
    }
    return tuple(mark for mark, earned in tests.items() if earned)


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


def _is_bad_doubt(rules: Rules, view: View) -> bool:
    right = chance_of(rules, view, Doubt())
    assert right is not None
    return view.paso is None and right < LONG_SHOT and likeliest_raise(rules, view) > 2 * right


def _misses_doubt(rules: Rules, view: View, bid: Bid) -> bool:
    if view.bid is None or view.paso is not None:
        return False
    odds = FaceOdds.of(view, view.bid.face, rules.sides)
    # People bid what they hold, so one of the bidder's hidden dice is taken to count.
    true = replace(odds, seen=odds.seen + 1, unseen=odds.unseen - 1).at_least(view.bid.quantity)
    return true < FAR_FETCHED and chance_of_bid(rules, view, bid) < 1 / 2
