"""What the strongest level would do in a player's place, and a reason that the player can check."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from dudo.bots import LEVELS
from dudo.bots.bot import Bot, is_offer
from dudo.core.events import Played
from dudo.engine.moves import Bid, Calza, Doubt, Move, Palifico, Pass, Reroll
from dudo.engine.rules import Rules
from dudo.engine.state import Showdown
from dudo.engine.view import View
from dudo.review.chances import chance_of, likeliest_raise
from dudo.review.marks import is_bluff

STRONGEST = LEVELS["master"]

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
    """

    move: Played | None
    reason: Reason
    chance: float | None


def advice(
    rules: Rules, view: View, showdowns: Sequence[Showdown], bot: Bot = STRONGEST
) -> Advice | None:
    """The move that the bot weighs highest, or None if this player has nothing to decide."""
    if view.player is None or not view.legal_moves():
        return None
    weighted = bot(rules, view, showdowns)
    if is_offer(view) and weighted.get(Calza(), 0) < 1 / 2:
        return Advice(None, "wait", chance_of(rules, view, Calza()))
    move = max(weighted, key=weighted.__getitem__)
    chance = chance_of(rules, view, move)
    reason = _reason(rules, view, move, chance or 0)
    return Advice(Played(view.player, move), reason, chance)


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
