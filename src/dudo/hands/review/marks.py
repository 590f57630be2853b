"""Judging a move by what its player knew, never by how it turned out.

The dice are not all that a good player goes by, so only a wide miss is called a mistake.
"""

from typing import Literal

from dudo.core.events import Faces
from dudo.hands import odds
from dudo.hands.engine.ladder import LADDERS
from dudo.hands.engine.moves import Accept, Claim, Concede, Doubt, Move, Pass, Reroll
from dudo.hands.engine.view import View
from dudo.hands.review.chances import Hints, reached

Mark = Literal["bluff", "forced-lie", "bad-doubt", "missed-doubt", "poor-reroll"]
"""The last three are mistakes. A lie, chosen or forced, is a way to play."""

LONG_SHOT = 1 / 3
FAR_FETCHED = 1 / 5
WIDE_MISS = 0.15


def marks_of(view: View, known: Hints, move: Move) -> tuple[Mark, ...]:
    match move:
        case Claim(hand):
            return _as_a_lie(view, hand)
        case Doubt() if _is_bad_doubt(view, known):
            return ("bad-doubt",)
        case Accept() | Pass() | Concede() if _misses_doubt(view, known):
            return ("missed-doubt",)
        case Reroll(dice) if _is_poor(known, dice):
            return ("poor-reroll",)
    return ()


def _as_a_lie(view: View, hand: Faces) -> tuple[Mark, ...]:
    assert view.dice
    assert view.legal.least
    ladder = LADDERS[view.hands]
    held = ladder.rank_of(view.dice)
    if held >= ladder.ranks[hand]:
        return ()
    had_a_choice = held >= ladder.ranks[view.legal.least] or "show" in view.legal.can
    return ("bluff",) if had_a_choice else ("forced-lie",)


def _is_bad_doubt(view: View, known: Hints) -> bool:
    assert known.standing is not None
    right = 1 - known.standing
    if right == 0:
        return view.legal.can != ("doubt",)
    return right < LONG_SHOT and (known.beating or 0) > 2 * right


def _misses_doubt(view: View, known: Hints) -> bool:
    if known.standing == 0:
        return True
    # People claim what they hold, so a high claim is suspect only if its maker had to go that high.
    claims = (played.move for played in reversed(view.moves) if isinstance(played.move, Claim))
    latest, before = next(claims), next(claims, None)
    if before is None or (known.beating or 0) >= 1 / 2:
        return False
    ladder = LADDERS[view.hands]
    faced = ladder.ranks[before.hand]
    needed = faced + (latest != before)
    return max(reached(view, needed), odds.from_hand(ladder, faced, needed)) < FAR_FETCHED


def _is_poor(known: Hints, dice: Faces) -> bool:
    best, chosen = known.rerolls[0], next(each for each in known.rerolls if each.dice == dice)
    return chosen.enough < min(best.enough - WIDE_MISS, best.enough * 2 / 3)
