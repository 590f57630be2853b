from itertools import islice

import pytest

from dudo import Calza, Doubt, Palifico, Pass, Reroll
from dudo.core.events import Played
from dudo.review import Advice, advice
from tests.engine.random_games import random_game, random_play
from tests.engine.staging import bid, dealt, lose_a_die, play

ALL_MOVES = {"calza": "anyone", "passing": "paso", "reroll": True, "show_and_reroll": True}


def advised(game, weighted, player=None):
    view = game.view(game.turn if player is None else player)
    return advice(game.rules, view, [], bot=lambda rules, view, showdowns: weighted)


def after(*moves, own="55512", **options):
    return play(dealt("22222", own, "33333", **ALL_MOVES | options), *moves)


def test_the_advice_is_the_move_with_the_most_weight():
    assert advised(after("2x5"), {Doubt(): 1, bid("4x5"): 3}) == Advice(
        Played(1, bid("4x5")), "bid-certain", 1
    )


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
    assert advised(game, {move: 1}).reason == reason


def test_an_offer_of_calza_is_taken_or_let_go():
    game = after("3x5")
    assert advised(game, {Calza(): 0.9}, player=2).move == Played(2, Calza())
    for weighted in ({}, {Calza(): 0.1}):
        given = advised(game, weighted, player=2)
        assert (given.move, given.reason, round(given.chance, 2)) == (None, "wait", 0.26)


def test_there_is_no_advice_with_nothing_to_decide():
    game = after("3x5")
    assert advice(game.rules, game.view(0), []) is None
    assert advice(game.rules, game.view(None), []) is None


@pytest.mark.parametrize("seed", range(15))
def test_the_strongest_level_gives_legal_advice_under_any_rules(seed):
    game = random_game(seed)
    for player, _ in islice(random_play(game, seed), 30):
        given = advice(game.rules, game.view(player), [])
        if given.move:
            game.copy().play(player, given.move.move)
        assert given.move or player != game.turn
