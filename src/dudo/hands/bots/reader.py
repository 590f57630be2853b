"""The level `reader`: it takes claims and re-rolls as hints about the cup, and bluffs sometimes.

It reads everybody as it would a stranger, and learns nothing from one round to the next.
"""

from collections.abc import Sequence

from dudo.core.events import Faces
from dudo.hands.bots.belief import belief, chance_of
from dudo.hands.bots.course import Course
from dudo.hands.bots.cups import keeps, onward, plain_chances
from dudo.hands.bots.styles import CLAIMING
from dudo.hands.engine.ladder import LADDERS, Ladder, without
from dudo.hands.engine.moves import Accept, Claim, Concede, Doubt, Move, Pass, Reroll, Show
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.state import Showdown
from dudo.hands.engine.view import View
from dudo.hands.odds import reaching

CAUGHT = 0.75
"""The share of its forced lies that it expects to cost a life."""
OUTDONE = 0.25
"""And the share of its true claims."""
BLUFFS = 0.2
BELIEVABLE = 0.5
"""A bluff names a hand that a fresh cup reaches about this often."""
LIES = (3, 2, 1)
"""The weights of the lowest lie and the next ones. Always to tell the lowest would give it away."""


def moves(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> dict[Move, float]:
    ladder = LADDERS[rules.hands]
    if view.legal.least is None:
        return {_answer(rules, ladder, view): 1}
    if view.dice is None:
        return {Claim(view.legal.least): 1}
    least, held = ladder.ranks[view.legal.least], ladder.rank_of(view.dice)
    if held >= least:
        bluff = sum(chance > BELIEVABLE for chance in plain_chances(ladder)) - 1
        bluffs = _lies(ladder, bluff, BLUFFS) if held < bluff and not view.moves else {}
        return {Claim(ladder.hands[held]): 1 - sum(bluffs.values()), **bluffs}
    if "show" in view.legal.can:
        return {Show(): 1}
    if "reroll" in view.legal.can:
        return {_best_reroll(ladder, view.dice, least): 1}
    return _lies(ladder, least, 1)


def _answer(rules: Rules, ladder: Ladder, view: View) -> Move:
    """Whichever is least likely to cost a life."""
    assert view.player is not None
    course, can = Course(rules, view.moves), view.legal.can
    cups = belief(ladder, view, course, CLAIMING)
    true = chance_of(ladder, cups, course.standing)
    if "concede" in can:
        return Concede() if true * min(2, view.lives[view.player]) > 1 else Doubt()
    least = course.least(view.player)
    higher = sum(each * onward(ladder, ladder.rank_of(cup))[least] for cup, each in cups.items())
    risks: dict[Move, float] = {Doubt(): true}
    if "accept" in can:
        risks[Accept()] = OUTDONE * higher + CAUGHT * (1 - higher)
    if "pass" in can:
        risks[Pass()] = 1 - true + true * higher
    return min(risks, key=risks.__getitem__)


def _best_reroll(ladder: Ladder, cup: Faces, least: int) -> Reroll:
    return Reroll(without(cup, max(keeps(cup)[1:], key=lambda kept: reaching(ladder, kept)[least])))


def _lies(ladder: Ladder, lowest: int, share: float) -> dict[Move, float]:
    """Never the top hand, which is always doubted, unless there is no other."""
    hands = ladder.hands[lowest:-1] or ladder.hands[-1:]
    weights = dict(zip(hands, LIES, strict=False))
    return {Claim(hand): share * each / sum(weights.values()) for hand, each in weights.items()}
