"""Weighing a player's moves in Dudo, by playing each out to the end of the round."""

from collections.abc import Sequence

from dudo.core.judgement import Weighing
from dudo.engine.moves import Move
from dudo.engine.rules import Rules
from dudo.engine.state import Showdown
from dudo.engine.view import View

MOST_PLAYERS, MOST_DICE, MOST_SIDES = 12, 64, 10
"""As far as `master` has learned."""


def can_judge(rules: Rules, players: int) -> bool:
    return _fits(rules, players, players * rules.dice)


def weigh(
    rules: Rules, view: View, showdowns: Sequence[Showdown], made: Move | None = None, seed: int = 0
) -> Weighing | None:
    """None if the round is too large, and for the choice of Palifico, which comes before it."""
    players = len(view.counts) - view.counts.count(0)
    if view.phase != "bidding" or not _fits(rules, players, sum(view.counts)):
        return None
    # Imported here, so that only a judgement pays for NumPy.
    from dudo.review.judge.sensible import weighing

    return weighing(rules, view, showdowns, made, seed)


def _fits(rules: Rules, players: int, dice: int) -> bool:
    return players <= MOST_PLAYERS and dice <= MOST_DICE and rules.sides <= MOST_SIDES
