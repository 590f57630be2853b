import pytest

from dudo import Calza
from tests.engine.staging import counts, deal_twos, dealt, lose_a_die, play, refusal

CUPS = "551", "523", "234"  # Four dice count as fives.


def callers(game):
    return [player for player in range(len(game.players)) if Calza() in game.legal_moves(player)]


def called(bid, **options):
    """Player 0 bids, and player 2 calls out of turn."""
    game = play(dealt(*CUPS, calza="anyone", **options), bid)
    game.play(2, Calza())
    return game


@pytest.mark.parametrize(
    ("calza", "who"), [("off", []), ("turn", [1]), ("out-of-turn", [2]), ("anyone", [1, 2])]
)
def test_who_may_call(calza, who):
    assert callers(play(dealt(*CUPS, calza=calza), "4x5")) == who


@pytest.mark.parametrize(
    ("calza", "player", "code"),
    [
        ("off", 1, "calza-off"),
        ("turn", 2, "calza-only-on-turn"),
        ("out-of-turn", 1, "calza-only-out-of-turn"),
        ("anyone", 0, "calza-own-bid"),
    ],
)
def test_a_refused_call_says_why(calza, player, code):
    assert refusal(play(dealt(*CUPS, calza=calza), "4x5"), player, Calza()).code == code


def test_a_call_needs_a_bid_and_dice():
    game = dealt("2", "2", "2", calza="anyone")
    assert refusal(game, 1, Calza()).code == "no-bid"
    play(deal_twos(lose_a_die(game, 0)), "1x2")
    assert refusal(game, 0, Calza()).code == "player-out"


@pytest.mark.parametrize("bid", ["1x5", "3x5", "5x5", "9x5"])
def test_a_wrong_call_costs_the_caller_exactly_one_die(bid):
    game = called(bid, loss="difference")
    assert counts(game) == (3, 3, 2)
    assert game.view(None).last.verdict == "calza-wrong"


def test_a_right_call_earns_a_die_and_costs_nobody_one():
    game = called("4x5", calza_cap=False, exact="all-others")
    assert counts(game) == (3, 3, 4)
    assert (game.view(None).last.call, game.view(None).last.verdict) == ("calza", "calza-right")


def test_spot_on_costs_every_other_player_a_die_and_gains_nothing():
    spot_on = {"calza_prize": "others-lose", "calza_cap": False, "loss": "difference"}
    game = called("4x5", **spot_on)
    assert (counts(game), deal_twos(game).turn) == ((2, 2, 3), 2)
    assert counts(called("5x5", **spot_on)) == (3, 3, 2)


def test_a_capped_call_only_brings_back_a_lost_die():
    assert counts(called("4x5")) == (3, 3, 3)
    game = play(deal_twos(called("5x5")), "1x2", "8x2")
    game.play(2, Calza())
    assert counts(game) == (3, 3, 3)


@pytest.mark.parametrize("bid", ["4x5", "5x5"])
@pytest.mark.parametrize("next_starter", ["loser", "winner"])
def test_the_caller_starts_the_next_round(bid, next_starter):
    assert deal_twos(called(bid, next_starter=next_starter)).turn == 2


def test_no_endgame_bars_calza_between_the_last_two():
    game = dealt("2", "2", "2", calza="anyone", calza_limit="no-endgame")
    assert callers(play(game.copy(), "1x2")) == [1, 2]
    play(deal_twos(lose_a_die(game, 0)), "1x2")
    assert refusal(game, 2, Calza()).code == "calza-endgame"


def test_no_endgame_bars_calza_in_palifico():
    game = dealt("22", "22", "22", calza="anyone", calza_limit="no-endgame", palifico="auto")
    play(deal_twos(lose_a_die(game, 0)), "1x2")
    assert refusal(game, 1, Calza()).code == "calza-endgame"


def test_half_bars_calza_once_fewer_than_half_of_the_dice_are_left():
    game = dealt("222", "222", calza="turn", calza_limit="half")
    for loser in (0, 0, 1):
        lose_a_die(game, loser)
    assert callers(play(deal_twos(game.copy()), "1x2")) == [0]
    play(deal_twos(lose_a_die(game, 1)), "1x2")
    assert refusal(game, 0, Calza()).code == "calza-half"


def test_with_no_limit_calza_lasts_to_the_end():
    game = dealt("222", "222", calza="turn", palifico="auto")
    for loser in (0, 0, 1, 1):
        lose_a_die(game, loser)
    assert callers(play(deal_twos(game), "1x2")) == [0]


def test_half_is_half_of_the_dice_that_all_players_began_with():
    game = dealt("2222", "2222", "2222", calza="turn", calza_limit="half")
    for loser in (0, 0, 1, 1, 2, 2):
        lose_a_die(game, loser)
    assert callers(play(deal_twos(game.copy()), "1x2")) == [0]
    assert callers(play(deal_twos(lose_a_die(game, 2)), "1x2")) == []
