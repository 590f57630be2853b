"""What a move in Dudo shows of its player's habits."""

from dudo.engine.moves import Bid, Doubt, Move, Pass
from dudo.engine.rules import Rules
from dudo.engine.showdown import is_paso, matching
from dudo.engine.view import View
from dudo.odds import FaceOdds

LIKELY, UNLIKELY = 0.6, 0.3
"""The plain chances of a bid that is better believed, and of one that is better doubted."""

SOUND_SHARES = {
    "opens-best": (0.0, 0.65),
    "changes-to-best": (0.0, 0.85),
    "bids-unheld": (0.15, 0.7),
    "doubts-likely": (0.0, 0.2),
    "doubts-unlikely": (0.3, 1.0),
    "true-paso": (0.15, 0.85),
}


def habits(rules: Rules, view: View, move: Move) -> dict[str, bool]:
    if not view.dice or view.turn != view.player:
        return {}
    found = _of_bidding(view, move) if isinstance(move, Bid) else {}
    if move == Pass() and rules.passing == "paso":
        found["true-paso"] = is_paso(view.dice)
    if view.bid and view.paso is None and view.legal.raises:
        true = FaceOdds.of(view, view.bid.face, rules.sides).at_least(view.bid.quantity)
        if 0 < true <= UNLIKELY or LIKELY <= true < 1:
            found["doubts-likely" if true >= LIKELY else "doubts-unlikely"] = move == Doubt()
    return found


def _of_bidding(view: View, bid: Bid) -> dict[str, bool]:
    held = {face: matching(view.dice or (), face, view.wild) for face in view.legal.raises}
    if len(set(held.values())) == 1:
        return {}
    found = {"bids-unheld": not held[bid.face]} if 0 in held.values() else {}
    if view.bid is None or view.bid.face != bid.face:
        found["changes-to-best" if view.bid else "opens-best"] = held[bid.face] == max(
            held.values()
        )
    return found
