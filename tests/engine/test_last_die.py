"""Palifico and the blind round."""

import pytest

from dudo import Calza, Doubt, Palifico, Pass, Reroll
from tests.engine.staging import (
    bid,
    counts,
    deal,
    deal_twos,
    dealt,
    lose_a_die,
    play,
    raises,
    refusal,
)


def fallen(**options):
    """Player 0 has just fallen to one die, and starts the next round."""
    return lose_a_die(dealt("22", "22", "22", **options), 0)


def test_the_round_after_a_first_fall_is_palifico_and_has_no_jokers():
    game = fallen(palifico="auto")
    view = game.view(None)
    assert (view.palifico, view.wild, view.fallen) == (True, False, (0,))
    deal(game, "1", "15", "15")
    last = play(game, "3x5", Doubt()).view(None).last
    assert (last.count, last.palifico, last.wild) == (2, True, False)
    assert (game.view(None).palifico, game.view(None).wild) == (False, True)


def test_with_palifico_off_a_fall_changes_nothing():
    view = fallen().view(None)
    assert (view.palifico, view.wild, view.blind, view.fallen) == (False, True, (), (0,))


def test_only_coming_down_to_one_die_is_a_fall():
    assert lose_a_die(dealt("222", "222", palifico="auto"), 0).view(None).fallen == ()
    view = lose_a_die(dealt("2", "2", "2", palifico="auto"), 0).view(None)
    assert (view.fallen, view.palifico) == ((), False)


def test_palifico_may_open_on_ones():
    assert raises(deal_twos(fallen(palifico="auto", open_with_ones=False)))[1] == 1


@pytest.mark.parametrize(
    ("face", "with_two_dice", "with_one_die"),
    [("locked", False, False), ("last-die", False, True), ("free", True, True)],
)
def test_who_may_change_the_face(face, with_two_dice, with_one_die):
    game = play(deal_twos(fallen(palifico="auto", palifico_face=face)), "1x3")
    assert (list(raises(game)) != [3]) == with_two_dice
    assert (list(raises(play(game, "2x3", "3x3"))) != [3]) == with_one_die


def test_a_free_face_follows_the_ordinary_table_with_no_halving():
    game = play(deal_twos(fallen(palifico="auto", palifico_face="free")), "4x3")
    assert raises(game) == {1: 5, 2: 5, 3: 5, 4: 4, 5: 4, 6: 4}


def test_a_locked_face_is_named_in_the_refusal():
    game = play(deal_twos(fallen(palifico="auto")), "5x3")
    assert str(refusal(game, 1, "5x4")) == "Palifico keeps the bidding on threes"
    assert refusal(game, 1, "5x3").code == "no-raise-on-face"


def test_a_second_fall_earns_a_blind_round_but_no_second_palifico():
    game = deal_twos(fallen(palifico="auto", calza="anyone", blind_last_die=True))
    play(game, "1x2", "5x2").play(0, Calza())
    assert counts(game) == (2, 2, 2)
    view = lose_a_die(game, 0).view(None)
    assert (view.palifico, view.blind, view.fallen) == (False, (1, 2), (0,))


def test_each_player_earns_their_own_palifico():
    view = lose_a_die(fallen(palifico="auto"), 1).view(None)
    assert (view.palifico, view.fallen) == (True, (0, 1))


def test_players_who_fall_together_share_one_round():
    game = dealt("55", "23", "23", palifico="auto", exact="all-others", blind_last_die=True)
    view = play(game, "2x5", Doubt()).view(None)
    assert (view.palifico, view.fallen, view.blind) == (True, (1, 2), (0,))
    assert not lose_a_die(game, 1).view(None).palifico


@pytest.mark.parametrize("palifico", ["auto", "choice"])
def test_palifico_can_be_barred_between_the_last_two(palifico):
    def earned(*cups, **options):
        view = lose_a_die(dealt(*cups, palifico=palifico, **options), 0).view(None)
        return view.palifico or view.phase == "choice"

    assert earned("22", "22")
    assert not earned("22", "22", palifico_with_two=False)
    assert earned("22", "22", "22", palifico_with_two=False)


@pytest.mark.parametrize("chosen", [True, False])
def test_the_starter_chooses_before_the_dice_are_rolled(chosen):
    game = fallen(palifico="choice", next_starter="winner")
    view = game.view(1)
    assert (view.phase, view.turn, view.palifico, view.to_roll) == ("choice", 1, False, (0, 0, 0))
    assert game.legal_moves(1) == [Palifico(True), Palifico(False)]
    assert refusal(game, 0, Palifico(chosen)).code == "not-your-turn"
    assert refusal(game, 1, "1x2").code == "choice-due"
    view = deal_twos(play(game, Palifico(chosen))).view(1)
    assert (view.palifico, view.turn, view.moves) == (chosen, 1, ())
    assert refusal(game, 1, Palifico(True)).code == "no-choice-due"


def test_a_refusal_uses_the_chance_up():
    game = deal_twos(play(fallen(palifico="choice", calza="anyone"), Palifico(False)))
    play(game, "1x2", "5x2").play(0, Calza())
    assert lose_a_die(game, 0).view(None).phase == "roll"


def test_in_a_blind_round_only_the_fallen_player_looks():
    game = deal_twos(fallen(blind_last_die=True))
    assert [game.view(player).dice for player in range(3)] == [(2,), None, None]
    assert game.view(0).blind == (1, 2)
    assert lose_a_die(game, 0).view(1).blind == ()


def test_the_blind_round_outlasts_the_choice_of_palifico():
    game = fallen(blind_last_die=True, palifico="choice")
    assert game.view(0).blind == (1, 2)
    assert deal_twos(play(game, Palifico(True))).view(1).dice is None


def test_a_player_who_is_out_is_not_blind():
    game = lose_a_die(fallen(blind_last_die=True), 0)
    assert lose_a_die(game, 1).view(None).blind == (2,)


@pytest.mark.parametrize("move", [Reroll(), Pass(), bid("2x2", show="2")])
def test_a_blind_player_cannot_use_their_cup(move):
    game = dealt(
        "22222", "22222", blind_last_die=True, reroll=True, show_and_reroll=True, passing="paso"
    )
    for _ in range(4):
        lose_a_die(game, 0)
    play(deal_twos(game), "1x2")
    assert refusal(game, 1, move).code == "blind"
    assert game.view(1).legal.can == ("doubt",)


def test_a_blind_player_may_still_pass_for_free():
    game = play(deal_twos(fallen(blind_last_die=True, passing="free")), "1x2")
    assert Pass() in game.legal_moves(1)
