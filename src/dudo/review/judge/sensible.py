"""Which moves are worth weighing, and how often sound play makes each."""

from collections.abc import Sequence
from dataclasses import replace

from dudo.bots import LEVELS
from dudo.bots.bot import is_offer
from dudo.core.events import Played
from dudo.core.judgement import Prospect, Weighing
from dudo.engine.moves import Bid, Calza, Doubt, Move
from dudo.engine.rules import Rules
from dudo.engine.state import Showdown
from dudo.engine.view import View
from dudo.review.chances import chance_of_bid, is_impossible
from dudo.review.judge.forecast import Forecast

MOST_PLAYED_OUT = 3
"""Of the moves that do not end the round. A call takes no time to weigh."""


def weighing(
    rules: Rules, view: View, showdowns: Sequence[Showdown], made: Move | None, seed: int
) -> Weighing:
    assert view.player is not None
    mix = _sensible(rules, view, showdowns)
    if made:
        mix = {made if _are_alike(move, made) else move: share for move, share in mix.items()}
    moves = list(dict.fromkeys([*mix, made] if made else mix))
    figures = Forecast(rules, view, showdowns, seed).of(moves)
    prospects = {
        move: Prospect.rounded(Played(view.player, move) if move else None, *each)
        for move, each in zip(moves, figures.tolist(), strict=True)
    }
    return Weighing.of(
        {prospects[move]: mix[move] for move in mix}, prospects[made] if made else None
    )


def _are_alike(one: Move | None, other: Move) -> bool:
    """Dice may be shown in any order."""
    if isinstance(one, Bid) and isinstance(other, Bid):
        return replace(one, show=other.show) == other and sorted(one.show) == sorted(other.show)
    return one == other


def _sensible(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> dict[Move | None, float]:
    """The commonest moves of `master`, and those that anybody would think of."""
    sound = LEVELS["master"](rules, view, showdowns)
    if is_offer(view):
        return {None: 1 - sound.get(Calza(), 0), Calza(): sound.get(Calza(), 0)}
    calls: list[Move] = [Doubt()] if "doubt" in view.legal.can else []
    calls += [Calza()] if Calza() in sound else []
    commonest = sorted(sound, key=sound.__getitem__, reverse=True)
    least = [Bid(quantity, face) for face, quantity in view.legal.raises.items()]
    likeliest = sorted(least, key=lambda bid: -chance_of_bid(rules, view, bid))[:1]
    going_on = [
        move
        for move in dict.fromkeys([*commonest, *likeliest])
        if move not in calls and not is_impossible(rules, view, move)
    ]
    return {move: sound.get(move, 0) for move in [*calls, *going_on[:MOST_PLAYED_OUT]]}
