from dudo import Calza
from dudo.bots import random
from tests.engine.staging import dealt, play


def test_every_legal_move_is_as_likely_as_any_other():
    game = play(dealt("12", "34", "56", calza="anyone", passing="free", reroll=True), "4x5")
    assert random.moves(game.rules, game.view(1), []) == dict.fromkeys(game.legal_moves(1), 1)


def test_it_takes_half_of_the_offers_of_calza():
    game = play(dealt("12", "34", "56", calza="anyone"), "4x5")
    assert random.moves(game.rules, game.view(2), []) == {Calza(): 0.5}
