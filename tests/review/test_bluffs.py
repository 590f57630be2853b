import pytest

from dudo import Pass
from dudo.review.bluffs import is_bluff
from tests.engine.staging import bid, dealt, play


def bluffs(own, standing, move, **options):
    """Player 1, among four and with no jokers."""
    game = play(dealt("22222", own, "22222", "22222", wild_ones=False, **options), standing)
    return is_bluff(game.rules, game.view(1), bid(move) if isinstance(move, str) else move)


@pytest.mark.parametrize(("move", "marked"), [("4x6", False), ("5x6", False), ("7x6", True)])
def test_a_long_shot_is_a_bluff(move, marked):
    assert bluffs("66234", "2x5", move) == marked


def test_an_even_bid_is_a_bluff_only_with_nothing_behind_it():
    assert bluffs("66234", "2x5", "3x5")
    assert not bluffs("66234", "2x5", "4x4")
    assert not bluffs("66234", "1x5", "2x5")


def test_a_false_paso_is_a_bluff():
    assert bluffs("66234", "2x5", Pass(), passing="paso")
    assert not bluffs("66222", "2x5", Pass(), passing="paso")
