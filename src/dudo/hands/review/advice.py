"""The move that the review would find best, and reasons that the player can check."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from dudo.core.events import Played
from dudo.core.judgement import Contrast
from dudo.hands.bots.course import least_on_accepting
from dudo.hands.engine.ladder import LADDERS, Ladder, without
from dudo.hands.engine.moves import Accept, Claim, Concede, Doubt, Move, Pass, Reroll, Show
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.state import Showdown
from dudo.hands.engine.view import View
from dudo.hands.odds import on_taking, reaching
from dudo.hands.review.chances import reached
from dudo.hands.review.judge import weigh

Reason = Literal[
    "claim-held",
    "claim-modest",
    "claim-forced",
    "claim-bluff",
    "claim-unseen",
    "doubt-only",
    "doubt-unlikely",
    "doubt-read",
    "accept-likely",
    "accept-open",
    "accept-poker",
    "pass",
    "concede",
    "show",
    "reroll-needed",
    "reroll-better",
    "reroll-bluff",
]
_Why = tuple[Reason, float | None]


@dataclass(frozen=True, slots=True)
class Advice:
    """The catalogs word the reason as `hand-advice-REASON`, with a percentage in `$chance`.

    `contrast` sets the move beside the best of another sort, if there is one.
    """

    move: Played
    reason: Reason
    chance: float | None
    contrast: Contrast | None = None


def advice(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> Advice | None:
    """None if this player has nothing to decide."""
    if view.player is None or not view.legal_moves():
        return None
    weighing = weigh(rules, view, showdowns)
    if weighing and (best := weighing.prospects[0].move):
        return explained(rules, view, best.move, weighing.contrast())
    assert view.legal.least is not None
    return explained(rules, view, Claim(view.legal.least))


def explained(rules: Rules, view: View, move: Move, contrast: Contrast | None = None) -> Advice:
    assert view.player is not None
    return Advice(Played(view.player, move), *_why(rules, view, move), contrast)


def _why(rules: Rules, view: View, move: Move) -> _Why:
    ladder = LADDERS[rules.hands]
    match move:
        case Claim():
            return _why_claim(ladder, view, move)
        case Reroll():
            return _why_reroll(ladder, view, move)
        case Doubt():
            return _why_doubt(ladder, view)
        case Accept():
            return _why_accept(rules, ladder, view)
        case Pass():
            return "pass", None
        case Concede():
            return "concede", None
        case Show():
            return "show", None


def _why_claim(ladder: Ladder, view: View, claim: Claim) -> _Why:
    assert view.legal.least is not None
    if view.dice is None:
        return "claim-unseen", None
    held, claimed = ladder.rank_of(view.dice), ladder.ranks[claim.hand]
    if held >= claimed:
        return "claim-held" if held == claimed else "claim-modest", None
    forced = held < ladder.ranks[view.legal.least] and not view.legal.can
    return "claim-forced" if forced else "claim-bluff", None


def _why_reroll(ladder: Ladder, view: View, reroll: Reroll) -> _Why:
    assert view.dice is not None
    assert view.legal.least is not None
    held, least = ladder.rank_of(view.dice), ladder.ranks[view.legal.least]
    chances = reaching(ladder, without(view.dice, reroll.dice))
    chance = chances[max(least, held + 1)] if held < ladder.top else 0
    if not chance:
        return "reroll-bluff", None
    return "reroll-needed" if held < least else "reroll-better", chance


def _why_doubt(ladder: Ladder, view: View) -> _Why:
    assert view.claim is not None
    if view.legal.can == ("doubt",):
        return "doubt-only", None
    short = 1 - reached(view, ladder.ranks[view.claim.hand])
    return "doubt-unlikely" if short >= 1 / 2 else "doubt-read", short


def _why_accept(rules: Rules, ladder: Ladder, view: View) -> _Why:
    assert view.claim is not None
    if ladder.rerolls:
        return "accept-poker", None
    chance = on_taking(ladder, least_on_accepting(rules, view))
    return "accept-likely" if chance >= 1 / 2 else "accept-open", chance
