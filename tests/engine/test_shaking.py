"""Showing dice, and re-rolling."""

import pytest

from dudo import Bid, Doubt, Reroll
from tests.engine.staging import bid, deal, deal_twos, dealt, play, refusal


def showing():
    return dealt("5123", "4466", show_and_reroll=True)


def test_shown_dice_lie_open_and_the_rest_are_rolled_again():
    game = play(showing(), bid("3x5", show="15"))
    assert (game.view(1).phase, game.view(1).to_roll, game.turn) == ("roll", (2, 0), None)
    assert game.view(0).dice is None
    deal(game, "65", "")
    assert (game.view(0).dice, game.view(1).dice) == ((6, 5), (4, 4, 6, 6))
    assert (game.view(None).shown, game.view(None).counts) == (((1, 5), ()), (4, 4))
    assert (game.turn, game.round) == (1, 1)


def test_shown_dice_count_and_come_first_in_the_showdown():
    game = play(showing(), bid("3x5", show="15"))
    deal(game, "65", "")
    last = play(game, Doubt()).view(None).last
    assert (last.dice[0], last.count) == ((1, 5, 6, 5), 3)


def test_any_faces_may_be_shown_with_each_bid_while_a_die_stays_in_the_cup():
    game = deal_twos(play(showing(), bid("1x5", show="3")))
    deal_twos(play(game, "2x5", bid("3x5", show="22")))
    assert play(game, "4x5").view(0).shown == ((3, 2, 2), ())
    assert game.view(0).legal.can == ("doubt",)
    assert refusal(game, 0, bid("5x5", show="2")).code == "show-keep-one"


def test_a_cup_of_two_may_show_one():
    assert dealt("51", "44", show_and_reroll=True).view(0).legal.can == ("show",)


@pytest.mark.parametrize(
    ("show", "code"),
    [
        ("5123", "show-keep-one"),
        ("55", "show-not-held"),
        ("4", "show-not-held"),
        ("7", "no-such-face"),
    ],
)
def test_what_cannot_be_shown(show, code):
    assert refusal(showing(), 0, bid("1x5", show)).code == code


def test_showing_needs_the_option():
    assert refusal(dealt("51", "44"), 0, bid("1x5", show="5")).code == "show-off"


def test_showing_needs_a_bid_to_go_with():
    assert play(showing(), "8x1").view(1).legal.can == ("doubt",)


def test_dice_to_show_may_be_given_as_a_list():
    assert Bid(4, 5, show=[5, 1]) == Bid(4, 5, show=(5, 1))


def test_a_reroll_is_public_and_keeps_the_turn():
    game = play(dealt("51", "44", reroll=True), Reroll())
    assert refusal(game, 0, "1x2").code == "roll-due"
    deal(game, "66", "")
    assert (game.turn, game.view(0).dice, game.view(1).dice) == (0, (6, 6), (4, 4))
    assert [(each.player, each.move) for each in game.view(1).moves] == [(0, Reroll())]


def test_each_player_rerolls_once_a_round_on_their_turn():
    game = deal_twos(play(dealt("51", "44", reroll=True), Reroll()))
    assert refusal(game, 0, Reroll()).code == "reroll-used"
    assert refusal(game, 1, Reroll()).code == "not-your-turn"
    play(deal_twos(play(game, "1x6", Reroll())), "2x6")
    assert refusal(game, 0, Reroll()).code == "reroll-used"
    assert Reroll() in deal_twos(play(game, Doubt())).legal_moves(1)


def test_a_reroll_leaves_shown_dice_alone():
    game = dealt("512", "446", reroll=True, show_and_reroll=True)
    play(deal_twos(play(game, bid("1x5", show="5"))), "2x5", Reroll())
    assert (game.view(None).to_roll, game.view(None).shown) == ((2, 0), ((5,), ()))


def test_a_reroll_needs_the_option():
    assert refusal(dealt("51", "44"), 0, Reroll()).code == "reroll-off"
