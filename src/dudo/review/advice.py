"""The move that the review would find best, and reasons that the player can check."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from dudo.bots import LEVELS
from dudo.bots.bot import is_offer
from dudo.core.events import Played
from dudo.core.judgement import Contrast
from dudo.engine.moves import Bid, Calza, Doubt, Move, Palifico, Pass, Reroll
from dudo.engine.rules import Rules
from dudo.engine.state import Showdown
from dudo.engine.view import View
from dudo.review.bluffs import is_bluff
from dudo.review.chances import chance_of, is_impossible, likeliest_raise
from dudo.review.judge import weigh

Reason = Literal[
    "bid-certain",
    "bid-likely",
    "bid-open",
    "bid-bluff",
    "bid-show",
    "doubt-certain",
    "doubt-unlikely",
    "doubt-cornered",
    "doubt-read",
    "doubt-paso",
    "calza",
    "wait",
    "pass",
    "paso-true",
    "paso-bluff",
    "reroll",
    "palifico-yes",
    "palifico-no",
]


@dataclass(frozen=True, slots=True)
class Advice:
    """`move` is None for letting an offer of Calza go; `chance` is then that of the Calza.

    The catalogs word the reason as `advice-REASON`, with the chance as a percentage in `$chance`.
    `contrast` sets the move beside the best of another sort, if there is one.
    """

    move: Played | None
    reason: Reason
    chance: float | None
    contrast: Contrast | None = None


def advice(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> Advice | None:
    """None if this player has nothing to decide."""
    if view.player is None or not view.legal_moves():
        return None
    if weighing := weigh(rules, view, showdowns):
        best = weighing.prospects[0].move
        return explained(rules, view, best.move if best else None, weighing.contrast())
    return explained(rules, view, _commonest(rules, view, showdowns))


def explained(
    rules: Rules, view: View, move: Move | None, contrast: Contrast | None = None
) -> Advice:
    assert view.player is not None
    if move is None:
        return Advice(None, "wait", chance_of(rules, view, Calza()), contrast)
    chance = chance_of(rules, view, move)
    return Advice(
        Played(view.player, move), _reason(rules, view, move, chance or 0), chance, contrast
    )


def _commonest(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> Move | None:
    """Of `master`'s moves, where none can be weighed."""
    weighted = LEVELS["master"](rules, view, showdowns)
    if is_offer(view):
        return Calza() if weighted.get(Calza(), 0) >= 1 / 2 else None
    possible = (move for move in weighted if not is_impossible(rules, view, move))
    return max(possible, key=weighted.__getitem__, default=Doubt())


def _reason(rules: Rules, view: View, move: Move, chance: float) -> Reason:
    match move:
        case Bid():
            return _reason_to_bid(rules, view, move, chance)
        case Doubt():
            return _reason_to_doubt(rules, view, chance)
        case Calza():
            return "calza"
        case Pass() if rules.passing == "paso":
            return "paso-true" if chance else "paso-bluff"
        case Pass():
            return "pass"
        case Reroll():
            return "reroll"
        case Palifico(play):
            return "palifico-yes" if play else "palifico-no"


def _reason_to_bid(rules: Rules, view: View, bid: Bid, chance: float) -> Reason:
    if chance == 1:
        return "bid-certain"
    if bid.show:
        return "bid-show"
    if is_bluff(rules, view, bid):
        return "bid-bluff"
    return "bid-likely" if chance >= 1 / 2 else "bid-open"


def _reason_to_doubt(rules: Rules, view: View, chance: float) -> Reason:
    if view.paso is not None:
        return "doubt-paso"
    if chance == 1:
        return "doubt-certain"
    if chance > 1 / 2:
        return "doubt-unlikely"
    return "doubt-cornered" if likeliest_raise(rules, view) <= chance else "doubt-read"
