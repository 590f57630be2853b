from itertools import islice

import pytest

from dudo import Bid, Doubt, Palifico, Pass
from dudo.bots import odds
from tests.engine.random_games import random_game, random_play
from tests.engine.staging import dealt, lose_a_die, play


def choices(game, player=None):
    return odds.moves(game.rules, game.view(game.turn if player is None else player), [])


def test_it_opens_on_its_best_face_with_the_highest_quantity_that_is_75_percent_likely():
    # Among 15 unseen dice, four more sixes or jokers are 79% likely, and five only 60%.
    assert choices(dealt("66123", *["22222"] * 3)) == {Bid(7, 6): 1}


def test_a_chance_of_exactly_75_percent_is_enough():
    assert choices(dealt("22", "11", sides=2, wild_ones=False)) == {Bid(3, 2): 1}


def test_it_opens_with_one_where_nothing_is_that_likely():
    assert choices(dealt("1", "1", sides=20, wild_ones=False)) == {Bid(1, 1): 1}


def test_equal_faces_get_equal_weight():
    assert choices(dealt("35", "22")) == {Bid(1, 3): 1, Bid(1, 5): 1}


def test_it_makes_the_likeliest_of_the_least_raises():
    assert choices(play(dealt("22222", "44423"), "3x5")) == {Bid(4, 4): 1}


def test_it_doubts_when_the_bid_is_likelier_false_than_any_raise_is_true():
    assert choices(play(dealt("22222", "44423"), "6x5")) == {Doubt(): 1}


def test_it_raises_when_the_two_are_equal():
    game = play(dealt("1", "2", sides=2, wild_ones=False, raising="neither-lower"), "2x1")
    assert choices(game) == {Doubt(): 1}
    game = play(dealt("11", "12", sides=2, wild_ones=False, raising="neither-lower"), "2x2")
    assert choices(game) == {Bid(3, 2): 1}


def test_it_raises_over_a_paso_where_it_can():
    cups = ["22222"] * 3
    assert Doubt() not in choices(play(dealt(*cups, passing="paso"), "14x6", Pass()))
    assert choices(play(dealt(*cups, passing="paso"), "15x1", Pass())) == {Doubt(): 1}


def test_it_accepts_palifico():
    assert choices(lose_a_die(dealt("22", "22", palifico="choice"), 0)) == {Palifico(True): 1}


def test_it_lets_an_offer_of_calza_go():
    assert choices(play(dealt("2", "2", "2", calza="anyone"), "1x2"), player=2) == {}


@pytest.mark.parametrize("seed", range(40))
def test_it_is_legal_under_any_rules_and_uses_no_optional_move(seed):
    game = random_game(seed)
    for _ in islice(random_play(game, seed), 100):
        weighted = choices(game)
        assert weighted
        for move in weighted:
            assert move in game.legal_moves(game.turn)
            assert isinstance(move, Bid | Doubt | Palifico)
