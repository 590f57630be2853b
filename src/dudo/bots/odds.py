"""The level `odds`: it takes unseen dice to be random, and reads nothing into the bids.

It is the fixed yardstick for stronger bots, so its play must not change.
"""

from collections.abc import Mapping, Sequence

from dudo.bots.bot import is_offer
from dudo.engine.moves import Bid, Doubt, Move, Palifico
from dudo.engine.rules import Rules
from dudo.engine.state import Showdown
from dudo.engine.view import View
from dudo.odds import FaceOdds

SAFE_OPENING = 0.75


def moves(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> dict[Move, float]:
    if is_offer(view):
        return {}
    if view.phase == "choice":
        return {Palifico(True): 1}
    odds = {face: FaceOdds.of(view, face, rules.sides) for face in view.legal.raises}
    if view.bid is None:
        return _best({Bid(odds[f].most_with(SAFE_OPENING), f): odds[f].expected for f in odds})

    raises = {Bid(q, face): odds[face].at_least(q) for face, q in view.legal.raises.items()}
    if not raises:
        return {Doubt(): 1}
    false = FaceOdds.of(view, view.bid.face, rules.sides).fewer_than(view.bid.quantity)
    if view.paso is None and false > max(raises.values()):
        return {Doubt(): 1}
    return _best(raises)


def _best(scores: Mapping[Bid, float]) -> dict[Move, float]:
    top = max(scores.values())
    return {bid: 1 for bid, score in scores.items() if score == top}
