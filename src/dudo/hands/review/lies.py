"""Which claims are lies. A lie, chosen or forced, is a way to play, and no mistake."""

from typing import Literal

from dudo.hands.engine.ladder import LADDERS
from dudo.hands.engine.moves import Claim, Move
from dudo.hands.engine.view import View

Lie = Literal["bluff", "forced-lie"]


def lie_in(view: View, move: Move) -> Lie | None:
    if not isinstance(move, Claim) or not view.dice:
        return None
    assert view.legal.least
    ladder = LADDERS[view.hands]
    held = ladder.rank_of(view.dice)
    if held >= ladder.ranks[move.hand]:
        return None
    had_a_choice = held >= ladder.ranks[view.legal.least] or "show" in view.legal.can
    return "bluff" if had_a_choice else "forced-lie"
