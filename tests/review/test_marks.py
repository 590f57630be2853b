import pytest

from dudo import Doubt, Pass
from dudo.review.marks import marks_of
from tests.engine.staging import bid, dealt, play


def marks(own, standing, move, others="22222", players=4, **options):
    """Of player 1's move, with no jokers."""
    cups = others, own, *[others] * (players - 2)
    game = play(dealt(*cups, wild_ones=False, **options), standing)
    return marks_of(game.rules, game.view(1), bid(move) if isinstance(move, str) else move)


@pytest.mark.parametrize(("move", "marked"), [("4x6", ()), ("5x6", ()), ("7x6", ("bluff",))])
def test_a_long_shot_is_a_bluff_and_no_mistake(move, marked):
    assert marks("66234", "2x5", move) == marked


def test_an_even_bid_is_a_bluff_only_with_nothing_behind_it():
    assert marks("66234", "2x5", "3x5") == ("bluff",)
    assert marks("66234", "2x5", "4x4") == ()
    assert marks("66234", "1x5", "2x5") == ()


def test_a_false_paso_is_a_bluff():
    assert marks("66234", "2x5", Pass(), passing="paso") == ("bluff",)
    assert marks("66222", "2x5", Pass(), passing="paso") == ()


@pytest.mark.parametrize("others", ["22222", "66666"])
def test_a_doubt_is_judged_by_what_its_player_knew_and_not_by_the_result(others):
    assert marks("66234", "3x6", Doubt(), others) == ("bad-doubt",)
    assert marks("66234", "7x6", Doubt(), others) == ()
    assert marks("66234", "8x6", "9x6", others) == ("bluff", "missed-doubt")


def test_a_doubt_with_no_better_move_is_not_bad():
    assert marks("6", "1x6", Doubt(), others="2", players=2, raising="face") == ("bad-doubt",)
    assert marks("6", "2x6", Doubt(), others="2", players=2) == ()


def test_believing_that_a_bidder_holds_their_face_is_no_mistake():
    assert "missed-doubt" not in marks("3", "1x6", "2x6", others="2", players=2)


def test_a_safe_raise_over_a_wild_bid_is_no_mistake():
    assert marks("66234", "9x5", "2x6", raising="face") == ()


def test_nothing_is_held_against_a_player_who_faces_a_paso():
    game = play(dealt(*["22222"] * 3, passing="paso"), "14x6", Pass())
    assert marks_of(game.rules, game.view(2), Doubt()) == ()
    assert marks_of(game.rules, game.view(2), bid("15x6")) == ("bluff",)
