"""What the cup is likely to hold, from what a player last saw and what was done with it since."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from dudo.core.events import Faces
from dudo.hands.bots import styles
from dudo.hands.bots.course import Course, Turn
from dudo.hands.bots.cups import Chances, keeps_by_size, loose
from dudo.hands.engine.ladder import NOTHING, Ladder
from dudo.hands.engine.view import View
from dudo.hands.odds import outcomes, reaching, rolls

Belief = Mapping[Faces, float]

MOST_TURNS = 2
"""Of the turns that a player did not see, how many it follows."""
CREDIT = 0.75
"""How often it takes the claim before those to have been true."""
ODD_REROLL = 0.15
"""How likely a re-roll that the cup does not call for is, beside one that it does."""


def belief(ladder: Ladder, view: View, course: Course, style: Chances) -> Belief:
    """The chance of each cup. `style` is the latest claimant's; any before them are strangers."""
    unseen = course.turns[-MOST_TURNS if ladder.rerolls else -1 :]
    own = [index for index, turn in enumerate(unseen) if turn.player == view.player]
    cups: Belief
    if own and view.dice:
        cups, unseen = {view.dice: 1}, unseen[own[-1] + 1 :]
    else:
        cups = _claimed_to_be(ladder, unseen[0].standing) if ladder.rerolls else rolls(ladder.dice)
    for turn in unseen:
        if ladder.rerolls:
            cups = _rerolled(ladder, cups, turn)
        mix = style if turn is unseen[-1] else styles.CLAIMING
        told = styles.by_held(ladder, mix, turn.least, turn.claim)
        cups = {cup: chance * told[ladder.rank_of(cup)] for cup, chance in cups.items()}
    whole = sum(cups.values())
    return {cup: chance / whole for cup, chance in cups.items()}


def chance_of(ladder: Ladder, cups: Belief, rank: int) -> float:
    """That the cup holds this hand or a better one."""
    return sum(chance for cup, chance in cups.items() if ladder.rank_of(cup) >= rank)


@cache
def _claimed_to_be(ladder: Ladder, rank: int) -> Belief:
    fresh = rolls(ladder.dice)
    if rank == NOTHING:
        return fresh
    hand = ladder.hands[rank]
    true = dict(outcomes(hand, ladder.dice - len(hand)))
    return {cup: CREDIT * true.get(cup, 0) + (1 - CREDIT) * fresh[cup] for cup in fresh}


def _rerolled(ladder: Ladder, cups: Belief, turn: Turn) -> Belief:
    """The table learns only how many dice. Most keep their hand, or else their best chance."""
    if not turn.rerolled:
        short = {cup for cup in cups if ladder.rank_of(cup) < turn.least and loose(ladder, cup)}
        return {cup: chance * (ODD_REROLL if cup in short else 1) for cup, chance in cups.items()}
    size = ladder.dice - turn.rerolled
    promise = {kept: reaching(ladder, kept)[turn.least] for kept in rolls(size)}
    kept_chances = defaultdict[Faces, float](float)
    for cup, chance in cups.items():
        choices = keeps_by_size(cup)[size]
        usual, best = choices[0], max(choices, key=promise.__getitem__)
        called_for = len(loose(ladder, cup)) == turn.rerolled
        kept_chances[usual] += chance * (1 if called_for else ODD_REROLL / 2)
        kept_chances[best] += chance * ODD_REROLL
    after = defaultdict[Faces, float](float)
    for kept, chance in kept_chances.items():
        for cup, share in outcomes(kept, turn.rerolled):
            after[cup] += chance * share
    return after
