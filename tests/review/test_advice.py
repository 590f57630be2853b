import pytest

from dudo import Calza, Doubt, Palifico, Pass, Reroll
from dudo.core.events import Played
from dudo.review.advice import advice, explained
from tests.engine.staging import bid, dealt, lose_a_die, play

ALL_MOVES = {"calza": "anyone", "passing": "paso", "reroll": True, "show_and_reroll": True}


def reason_for(game, move):
    return explained(game.rules, game.view(game.turn), move).reason


def after(*moves, own="55512", **options):
    return play(dealt("22222", own, "33333", **ALL_MOVES | options), *moves)


def test_the_advice_is_set_beside_the_best_move_of_another_sort():
    game = after("2x5")
    given = advice(game.rules, game.view(1), ())
    assert (given.contrast.better.move, given.contrast.worse.move) == (
        given.move,
        Played(1, Doubt()),
    )
    assert (given.contrast.worse.risk, given.contrast.why) == (1, "doubt")


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [
        (after("2x5"), bid("6x5"), "bid-likely"),
        (after("2x5"), bid("8x5"), "bid-open"),
        (after("2x5"), bid("8x6"), "bid-bluff"),
        (after("2x5"), bid("8x5", show="555"), "bid-show"),
        (after("12x6"), Doubt(), "doubt-certain"),
        (after("8x6"), Doubt(), "doubt-unlikely"),
        (after("7x5", raising="neither-lower", ones="lowest", own="55552"), Doubt(), "doubt-read"),
        (after("4x6", raising="face", ones="lowest"), Doubt(), "doubt-read"),
        (after("2x2", "3x2", "4x2", "5x2", Pass()), Doubt(), "doubt-paso"),
        (after("2x1", raising="face", own="55522"), Doubt(), "doubt-cornered"),
        (after("6x5"), Calza(), "calza"),
        (after("6x5"), Pass(), "paso-bluff"),
        (after("6x5", own="55522"), Pass(), "paso-true"),
        (after("6x5", passing="free"), Pass(), "pass"),
        (after("6x5"), Reroll(), "reroll"),
        (lose_a_die(dealt("22", "22", palifico="choice"), 0), Palifico(True), "palifico-yes"),
        (lose_a_die(dealt("22", "22", palifico="choice"), 0), Palifico(False), "palifico-no"),
    ],
)
def test_the_reason_fits_what_the_player_sees(game, move, reason):
    assert reason_for(game, move) == reason


def test_an_offer_of_calza_is_taken_or_let_go():
    game = after("3x5")
    given = advice(game.rules, game.view(2), ())
    assert (given.move, given.reason, round(given.chance, 2)) == (None, "wait", 0.26)
    game = play(dealt("2", "2", "2", calza="anyone", calza_prize="others-lose", sides=2), "3x2")
    assert advice(game.rules, game.view(2), ()).move == Played(2, Calza())


def test_there_is_no_advice_with_nothing_to_decide():
    game = after("3x5")
    assert advice(game.rules, game.view(0), []) is None
    assert advice(game.rules, game.view(None), []) is None
