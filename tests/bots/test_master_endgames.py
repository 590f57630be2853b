from itertools import combinations_with_replacement

import numpy as np
import pytest

from dudo import Calza, Doubt, Rules
from dudo.bots import master
from dudo.bots.master import books
from dudo.solver.duel import Duel
from dudo.solver.equilibrium import Learner
from dudo.solver.passes import Passes
from dudo.solver.questioning import strategy_of
from dudo.solver.whole_game import round_at
from dudo.solver.worth import worth
from tests.engine.staging import dealt, play
from training.books import rounds
from training.league import PLAIN


def test_the_shelf_holds_the_books_that_training_would_write():
    with np.load(books.SHELF) as shelf:
        assert {name.split()[0] for name in shelf} == set(rounds())


@pytest.mark.parametrize(
    "duel",
    [
        Duel(PLAIN, (1, 1)),
        round_at(Rules.preset("perudo"), (1, 1), None, False),
        round_at(Rules.preset("perudo", dice=1), (1, 1), None, False),
        round_at(Rules.preset("dudo", sides=4), (1, 1), None, False),
        round_at(Rules(dice=1, sides=4, calza="turn"), (1, 1), (2, 3), False),
    ],
    ids=["plain", "with Calza", "one die from the start", "solved on the spot", "for lives"],
)
def test_it_cannot_be_exploited_with_one_die_each(duel):
    passes = Passes(duel)
    strategy = strategy_of(passes, lambda seen: master.moves(duel.rules, seen, []))
    assert worth(passes, strategy).exploitability < 0.02


def test_with_the_last_dice_a_calza_that_wins_nothing_pays_and_is_called():
    duel = round_at(Rules.preset("perudo", dice=1), (1, 1), None, False)
    passes = Passes(duel)
    strategy = strategy_of(passes, lambda seen: master.moves(duel.rules, seen, []))

    def is_open(spot, move):
        return [move != Calza() or spot.player == 1] * duel.rules.sides

    allowed = {spot: np.array([is_open(spot, m) for m in spot.moves]) for spot in passes.spots}
    learner, without = Learner(passes, allowed), passes.zeros()
    for _ in range(100):
        learner.iterate()
    learner.find_average(without, 0)
    assert worth(passes, strategy).as_opener > worth(passes, without).as_opener + 0.09


def test_it_plays_on_from_a_last_round_that_someone_else_began_badly():
    game = play(dealt("2", "3"), "2x5", "2x6")
    assert master.moves(game.rules, game.view(0), []) == {Doubt(): 1}


@pytest.mark.parametrize("opening", ["1x2", "1x6", "2x2", "2x4"])
def test_it_has_a_whole_mix_for_a_cup_that_its_book_would_not_have_brought_there(opening):
    for first, second in combinations_with_replacement("123456", 2):
        game = play(dealt(first, second), opening, "2x5")
        weighted = master.moves(game.rules, game.view(0), [])
        assert set(weighted) <= set(game.legal_moves(0))
        assert sum(weighted.values()) == pytest.approx(1)
