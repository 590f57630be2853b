"""Bar rules: everyone keeps their dice, and whatever a rule says of a die it says of a life."""

import pytest

from dudo import Calza, Doubt, Game, Rules
from dudo.core.records import read_record
from dudo.engine.kind import DUDO
from tests.engine.staging import counts, deal, deal_twos, dealt, lose_a_die, play, raises, refusal


def lives(game):
    return game.view(None).lives


def owing(game):
    *_, (_, state) = read_record(DUDO, game.to_record()).replay()
    return DUDO.owing(state)


def test_a_loser_keeps_their_dice():
    game = play(dealt("23", "45", lives=3), "1x6", Doubt())
    last = game.view(None).last
    assert (counts(game), lives(game)) == ((2, 2), (2, 3))
    assert (last.changes, last.lives, last.life_changes) == ((0, 0), (3, 3), (-1, 0))


def test_a_game_without_lives_says_so():
    view = play(dealt("23", "45"), "1x6", Doubt()).view(None).to_dict()
    assert view["lives"] is view["last"]["lives"] is view["last"]["life_changes"] is None


def test_with_the_last_life_the_dice_leave_the_table():
    game = play(dealt("222", "222", "222", lives=2, loss="difference"), "5x6", Doubt())
    view = game.view(None)
    assert (view.last.changes, view.last.life_changes) == ((-3, 0, 0), (-2, 0, 0))
    assert (view.to_roll, view.lives, view.places) == ((0, 3, 3), (0, 2, 2), (3, None, None))


def test_a_gift_is_a_life():
    game = play(dealt("25", "35", lives=2, exact="gift"), "2x5", Doubt())
    assert (counts(game), lives(game)) == ((2, 2), (3, 1))


@pytest.mark.parametrize(("cap", "after"), [(True, (3, 3)), (False, (3, 4))])
def test_the_cap_on_calza_is_the_lives_of_the_start(cap, after):
    game = dealt("25555", "34444", lives=3, calza="turn", calza_cap=cap)
    assert lives(play(game, "1x2", Calza())) == after


def test_calza_wins_a_life_back_with_more_lives_than_dice():
    game = lose_a_die(dealt("2", "2", lives=4, calza="turn", next_starter="winner"), 0)
    assert lives(play(deal_twos(game), "2x2", Calza())) == (4, 4)


def test_half_of_the_lives_bar_calza():
    game = dealt("22", "22", lives=3, calza="turn", calza_limit="half")
    for loser in (0, 0, 1):
        lose_a_die(game, loser)
    play(deal_twos(game), "1x6")
    assert Calza() in game.legal_moves(game.turn)
    play(deal_twos(play(game, Doubt())), "1x6")
    assert (lives(game), refusal(game, game.turn, Calza()).code) == ((1, 1), "calza-half")


def test_a_fall_is_to_one_life():
    options = {"palifico": "auto", "palifico_face": "last-die", "blind_last_die": True}
    game = deal_twos(lose_a_die(dealt("222", "222", lives=2, **options), 0))
    view = game.view(None)
    assert (view.palifico, view.fallen, view.blind) == (True, (0,), (1,))
    assert list(raises(play(game, "1x4"))) == [4]
    assert len(raises(play(game, "2x4"))) == 6


def test_one_die_each_is_no_fall():
    view = deal_twos(lose_a_die(dealt("2", "2", lives=3, palifico="auto"), 0)).view(None)
    assert (view.palifico, view.fallen) == (False, ())


def test_a_bid_on_ones_tames_them_for_the_round():
    game = play(dealt("11266", "13666", ones_tamed=True), "7x6")
    assert (game.view(None).wild, raises(game)[1]) == (True, 4)
    play(game, "4x1")
    assert (game.view(None).wild, raises(game)) == (False, {1: 5, 2: 4, 3: 4, 4: 4, 5: 4, 6: 4})
    assert raises(play(game, "6x6"))[1] == 7
    view = play(game, Doubt()).view(None)
    assert (view.last.count, view.last.wild, view.wild) == (5, False, True)


@pytest.mark.parametrize(("bid", "face", "least"), [("7x6", 1, 4), ("8x6", 1, 5), ("4x1", 2, 9)])
def test_chilean_ones_take_more_than_half_and_then_more_than_double(bid, face, least):
    assert raises(play(dealt("22222", "22222", ones="chilean"), bid))[face] == least


def test_the_start_goes_round_however_a_round_ends():
    game = dealt("22", "22", "22", next_starter="rotation", calza="anyone")
    starters = []
    for ending in (["1x2", "1x6", Doubt()], ["1x2", Doubt()], ["1x6", Doubt()], ["1x6", Calza()]):
        starters.append(game.turn)
        play(game, *ending)
        if game.winner is None:
            deal_twos(game)
    assert (starters, counts(game)) == ([0, 1, 2, 0], (2, 0, 0))


def test_the_start_passes_over_a_player_who_is_out():
    game = play(dealt("2", "2", "2", next_starter="rotation"), "1x2", Doubt())
    assert deal_twos(game).turn == 2


def test_chui_niu():
    game = Game(Rules.preset("chui-niu", first_player="first-seat"), 2, auto_roll=False)
    deal(game, "11345", "12555")
    play(game, "3x5", "3x1", "5x5", Doubt())
    assert (game.view(None).last.count, counts(game), lives(game)) == (4, (5, 5), (2, 3))


@pytest.mark.parametrize(
    ("options", "who"), [({}, []), ({"forfeit": "a song"}, [1, 2]), ({"lives": 2}, [1, 2])]
)
def test_losers_owe_only_in_a_game_for_forfeits_or_lives(options, who):
    game = dealt("25", "33", "44", exact="all-others", **options)
    assert owing(game) == []
    assert owing(play(game, "1x5", Doubt())) == who
