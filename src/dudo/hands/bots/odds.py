"""The level `odds`: it lies only when it must, and doubts only what is unlikely.

It is the fixed yardstick for stronger bots, so its play must not change.
"""

from collections.abc import Sequence
from functools import cache

from dudo.core.events import Faces
from dudo.hands.engine.ladder import LADDERS, Ladder, high_to_low, without
from dudo.hands.engine.moves import Accept, Claim, Doubt, Move, Reroll
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.state import Showdown
from dudo.hands.engine.view import View
from dudo.hands.odds import reaching, rolls

UNLIKELY = 1 / 4


def moves(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> dict[Move, float]:
    ladder = LADDERS[view.hands]
    if view.legal.least is None:
        assert view.claim is not None
        believed = plain_chances(ladder)[ladder.ranks[view.claim.hand]] >= UNLIKELY
        return {Accept() if believed and "accept" in view.legal.can else Doubt(): 1}
    if view.dice is None:
        return {Claim(view.legal.least): 1}
    if (held := ladder.rank_of(view.dice)) >= ladder.ranks[view.legal.least]:
        return {Claim(ladder.hands[held]): 1}
    if "reroll" in view.legal.can and (dice := loose(ladder, view.dice)):
        return {Reroll(dice): 1}
    return {Claim(view.legal.least): 1}


@cache
def loose(ladder: Ladder, cup: Faces) -> Faces:
    """The dice that are no part of the cup's hand."""
    return without(cup, ladder.hand_in(cup) or ())


@cache
def plain_chances(ladder: Ladder) -> tuple[float, ...]:
    """By rank, the chance that a fresh cup reaches it, with its loose dice re-rolled if need be."""
    if not ladder.rerolls:
        return reaching(ladder)
    dealt = dict.fromkeys([(), *ladder.hands], 0.0)
    for cup, chance in rolls(ladder.dice).items():
        dealt[ladder.hand_in(cup) or ()] += chance
    after = [(chance, reaching(ladder, high_to_low(hand))) for hand, chance in dealt.items()]
    return tuple(
        sum(chance * reached[rank] for chance, reached in after)
        for rank in range(len(ladder.hands))
    )
