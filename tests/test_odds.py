from fractions import Fraction
from itertools import product
from math import comb

import numpy as np
import pytest

from dudo import Bid, DudoError, Odds, Rules
from tests.engine.staging import bid, deal, deal_twos, dealt, lose_a_die, play


@pytest.mark.parametrize("wild", [True, False])
@pytest.mark.parametrize(
    ("sides", "seen", "unseen"),
    [(2, (), 6), (2, (1, 2), 3), (3, (3,), 5), (6, (1, 5, 5), 4), (6, (1, 2), 0), (20, (20, 1), 2)],
)
def test_the_odds_are_those_of_counting_every_roll(sides, seen, unseen, wild):
    rules, total = Rules(sides=sides, wild_ones=wild), len(seen) + unseen
    tables = [seen + roll for roll in product(range(1, sides + 1), repeat=unseen)]
    for face in range(1, sides + 1):
        counting = {face, 1} if wild else {face}
        counts = [sum(die in counting for die in table) for table in tables]
        for quantity in range(1, total + 1):
            assert Odds.given(rules, Bid(quantity, face), seen=seen, total=total) == Odds(
                expected=sum(counts) / len(counts),
                at_least=sum(count >= quantity for count in counts) / len(counts),
                exactly=counts.count(quantity) / len(counts),
            )


def test_ten_thousand_dice():
    def odds(quantity):
        return Odds.given(Rules(), Bid(quantity, 4), seen=[], total=10_000)

    assert odds(3333).exactly == float(Fraction(comb(10_000, 3333) * 2**6667, 3**10_000))
    assert odds(3333).at_least - odds(3334).at_least == pytest.approx(odds(3333).exactly)
    assert 0 < odds(10_000).at_least < odds(1).at_least < 1


def test_a_view_knows_its_own_dice_and_the_open_ones():
    game = play(dealt("515", "234", show_and_reroll=True), bid("1x5", show="51"))
    deal(game, "5", "")
    for player, seen in ((0, [5, 1, 5]), (1, [5, 1, 2, 3, 4]), (None, [5, 1])):
        given = Odds.given(game.rules, Bid(3, 5), seen=seen, total=6)
        assert Odds.of(game.rules, game.view(player), Bid(3, 5)) == given


def test_a_blind_player_in_palifico_has_no_dice_and_no_jokers_to_count():
    game = deal_twos(lose_a_die(dealt("22", "22", blind_last_die=True, palifico="auto"), 0))
    assert Odds.of(game.rules, game.view(1), Bid(1, 2)).expected == 3 / 6
    assert Odds.of(game.rules, game.view(0), Bid(1, 2)).at_least == 1


@pytest.mark.parametrize(
    ("claim", "seen", "reason"),
    [
        (Bid(1, 7), [], "the faces run from 1 to 6"),
        (Bid(1, 6), [0], "the faces run from 1 to 6"),
        (Bid(1, 6), [True], "the faces run from 1 to 6"),
        (Bid(1.0, 6), [], "a bid is for 1 to 2 dice"),
        (Bid(3, 6), [], "a bid is for 1 to 2 dice"),
        (Bid(1, 6), [1, 2, 3], "the total includes the 3 dice seen"),
    ],
)
def test_what_no_table_can_hold_is_refused(claim, seen, reason):
    with pytest.raises(DudoError, match=reason):
        Odds.given(Rules(), claim, seen=seen, total=2)


def test_a_total_is_a_whole_number():
    with pytest.raises(DudoError, match=r"the total is a whole number, not 2\.5"):
        Odds.given(Rules(), Bid(1, 2), seen=[], total=2.5)


def test_numpys_integers_do_not_overflow():
    odds = Odds.given(Rules(), Bid(20, 2), seen=np.array([3, 4]), total=np.int64(59))
    assert odds.exactly == comb(57, 20) * 2**37 / 3**57
