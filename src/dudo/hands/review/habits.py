"""What a move in a hand game shows of its player's habits."""

from dudo.hands.engine.ladder import LADDERS
from dudo.hands.engine.moves import Claim, Doubt, Move
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.view import View
from dudo.hands.review.chances import reached
from dudo.hands.review.lies import lie_in

LIKELY, UNLIKELY = 0.6, 0.2
"""The plain chances of a claim that is better believed, and of one that is better doubted."""

SOUND_SHARES = {
    "lies-least": (0.0, 0.65),
    "lies-by-choice": (0.04, 0.5),
    "doubts-likely-claim": (0.0, 0.25),
    "doubts-unlikely-claim": (0.35, 1.0),
}


def habits(rules: Rules, view: View, move: Move) -> dict[str, bool]:
    ladder = LADDERS[rules.hands]
    if isinstance(move, Claim) and view.dice and view.legal.least:
        lie = lie_in(view, move)
        if lie != "forced-lie":
            return {"lies-by-choice": lie == "bluff"}
        is_free = ladder.ranks[view.legal.least] < ladder.top
        return {"lies-least": move.hand == view.legal.least} if is_free else {}
    if view.claim and "accept" in view.legal.can:
        true = reached(view, ladder.ranks[view.claim.hand])
        if 0 < true <= UNLIKELY or LIKELY <= true < 1:
            return {f"doubts-{'likely' if true >= LIKELY else 'unlikely'}-claim": move == Doubt()}
    return {}
