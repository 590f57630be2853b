"""The level `odds`: it lies only when it must, and doubts only what is unlikely.

It is the fixed yardstick for stronger bots, so its play must not change.
"""

from collections.abc import Sequence

from dudo.hands.bots.cups import loose, plain_chances
from dudo.hands.engine.ladder import LADDERS
from dudo.hands.engine.moves import Accept, Claim, Doubt, Move, Reroll
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.state import Showdown
from dudo.hands.engine.view import View

UNLIKELY = 1 / 4


def moves(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> dict[Move, float]:
    ladder = LADDERS[rules.hands]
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
