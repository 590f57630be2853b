"""The odds against every roll of the dice, ranked by rules that are written out afresh here."""

from collections import Counter
from functools import cache
from itertools import combinations, product
from statistics import fmean

import numpy as np
import pytest

from dudo.hands import Claim, DudoError, Odds, Reroll, Rules
from dudo.hands.engine.ladder import MIA, POKER
from dudo.hands.odds import after_rerolls, from_hand, on_taking, reaching
from tests.hands.engine.staging import faces

POKER_DICE = Rules.preset("poker-dice")
GROUPS = [(), (2,), (2, 2), (3,), "straight", (3, 2), (4,), (5,)]


def every_roll(dice):
    return list(product(range(1, 7), repeat=dice))


def mia_worth(dice):
    return (2,) if set(dice) == {1, 2} else (dice[0] == dice[1], max(dice), min(dice))


@cache
def poker_worth(dice):
    if len(set(dice)) == 5 and max(dice) - min(dice) == 4:
        return GROUPS.index("straight"), max(dice)
    groups = sorted(((n, face) for face, n in Counter(dice).items() if n > 1), reverse=True)
    return GROUPS.index(tuple(n for n, _ in groups)), *(face for _, face in groups)


@cache
def one_roll(kept, hand):
    ends = (kept + dice for dice in every_roll(5 - len(kept)))
    return fmean(poker_worth(cup) >= poker_worth(hand) for cup in ends)


def keeping(cup, *sizes):
    return {tuple(sorted(kept)) for size in sizes for kept in combinations(cup, size)}


@cache
def best_reroll(cup, hand):
    return max(one_roll(kept, hand) for kept in keeping(cup, *range(6)))


def test_every_mia_hand():
    for hand in MIA.hands:
        odds, rolled = Odds.given(Rules(), Claim(hand)), list(map(mia_worth, every_roll(2)))
        assert odds.at_least == fmean(worth >= mia_worth(hand) for worth in rolled)
        assert odds.higher == fmean(worth > mia_worth(hand) for worth in rolled)
        assert on_taking(MIA, MIA.ranks[hand]) == odds.at_least


@pytest.mark.parametrize("kept", ["", "6", "11", "52", "333", "432", "6622", "5432", "44441"])
def test_every_poker_hand_from_the_dice_that_are_kept(kept):
    assert reaching(POKER, faces(kept)) == tuple(one_roll(faces(kept), h) for h in POKER.hands)


@pytest.mark.parametrize("hand", ["11", "5533", "444", "54321", "22266", "3333", "66666"])
def test_the_best_reroll_of_a_fresh_cup_and_of_one_that_holds_a_hand(hand):
    hand, cups = faces(hand), [tuple(sorted(cup)) for cup in every_roll(5)]
    rank = POKER.ranks[hand]
    assert on_taking(POKER, rank) == pytest.approx(fmean(best_reroll(cup, hand) for cup in cups))
    for held in map(faces, ("66", "4422", "333", "65432", "11122", "2222")):
        holding = (cup for cup in cups if poker_worth(cup) == poker_worth(held))
        expected = fmean(best_reroll(cup, hand) for cup in holding)
        assert from_hand(POKER, POKER.ranks[held], rank) == pytest.approx(expected)


@pytest.mark.parametrize("counts", [(1,), (5,), (2, 1), (1, 3), (1, 1, 2)])
def test_rerolls_in_turn(counts):
    hand = faces("33355")

    @cache
    def chance(cup, counts):
        if not counts:
            return poker_worth(cup) >= poker_worth(hand)
        return max(
            fmean(chance(tuple(sorted(kept + new)), counts[1:]) for new in every_roll(counts[0]))
            for kept in keeping(cup, 5 - counts[0])
        )

    found = after_rerolls(POKER, POKER.ranks[hand], counts)
    for cup in map(faces, ("65321", "55331", "66642")):
        assert found[cup] == pytest.approx(chance(cup, counts))


def test_each_way_to_reroll_comes_once_and_the_best_first():
    ways = Odds.by_reroll(POKER_DICE, Claim(faces("555")), cup=np.array([5, 1, 5, 2, 5]))
    assert len(ways) == 4 * 2 * 2 - 1
    assert next(iter(ways.items())) == (Reroll((2, 1)), Odds(1, 16 / 36))
    assert ways[Reroll((5,))].at_least == one_roll(faces("5521"), faces("555"))


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: Odds.given(Rules(), Claim((6, 5, 4))), "two dice"),
        (lambda: Odds.given(Rules(), Claim((6, 5)), kept=[1, 2, 3]), "3 cannot be kept"),
        (lambda: Odds.given(POKER_DICE, Claim((6, 5))), "a poker hand is"),
        (lambda: Odds.given(POKER_DICE, Claim((6, 6)), kept=[7]), "face"),
        (lambda: Odds.by_reroll(POKER_DICE, Claim((6, 6)), cup=[1, 2]), "5 dice, not 2"),
        (lambda: Odds.by_reroll(POKER_DICE, Claim((6, 6)), cup="KK992"), "face"),
        (lambda: Odds.by_reroll(Rules(), Claim((6, 6)), cup=[1, 2]), "only poker"),
    ],
)
def test_a_question_that_makes_no_sense_says_why(ask, cause):
    with pytest.raises(DudoError, match=cause):
        ask()
