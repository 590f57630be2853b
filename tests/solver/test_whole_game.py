from functools import cache

import pytest

from dudo import Bid, Calza, Doubt, Game, Palifico, Rules
from dudo.bots import LEVELS
from dudo.solver.duel import Score
from dudo.solver.equilibrium import equilibrium
from dudo.solver.looking_ahead import look_ahead
from dudo.solver.passes import Passes
from dudo.solver.questioning import strategy_of
from dudo.solver.whole_game import round_at
from dudo.solver.worth import worth
from dudo.winning import chances_of_winning
from tests.solver.searching import best_response


def value(duel, target=1e-3):
    look_ahead(duel, target)
    return equilibrium(Passes(duel, target), target).value


def after_a_loss(rules):
    """A game whose first player has lost a round, and opens the next."""
    game = Game(rules, 2, auto_roll=False)
    game.roll([[2] * rules.dice] * 2)
    game.play(0, Bid(1, 1))
    game.play(1, Doubt())
    if game.view(None).phase == "choice":
        game.play(0, Palifico(True))
    return game


@pytest.mark.parametrize("level", ["reader", "random"])
@pytest.mark.parametrize(
    "rules",
    [
        Rules(dice=2, sides=2, calza="turn"),
        Rules(dice=2, sides=2, calza="anyone", calza_prize="others-lose", exact="gift"),
        Rules(dice=2, sides=3, calza="anyone", calza_cap=False, palifico="auto"),
        Rules(dice=2, sides=2, palifico="choice", palifico_face="last-die", loss="difference"),
        Rules(dice=1, sides=3, lives=3, calza="turn", loss="difference"),
        Rules(dice=1, sides=3, lives=2, calza="turn", calza_limit="no-endgame", palifico="auto"),
    ],
)
def test_a_bots_worth_is_what_a_search_of_the_engine_finds(rules, level):
    bot, game = LEVELS[level], after_a_loss(rules)
    seen = game.view(None)
    passes = Passes(round_at(rules, seen.counts, seen.lives, seen.palifico))
    found = worth(passes, strategy_of(passes, lambda view: bot(rules, view, [])))

    def prize(view, player):
        return 2 * chances_of_winning(view.stakes, rules.lives)[player] - 1

    assert found.as_opener == pytest.approx(-best_response(game, bot, 1, prize))
    assert found.as_second == pytest.approx(-best_response(game, bot, 0, prize))


@pytest.mark.parametrize("starter", ["loser", "winner", "rotation"])
def test_lives_are_worth_what_the_known_value_of_a_round_makes_them(starter):
    @cache
    def wins(mine, theirs):
        """The opener of one die each wins 4 rounds in 9."""
        if not (mine and theirs):
            return bool(mine)
        won = wins(mine, theirs - 1) if starter == "winner" else 1 - wins(theirs - 1, mine)
        lost = wins(mine - 1, theirs) if starter == "loser" else 1 - wins(theirs, mine - 1)
        return (4 * won + 5 * lost) / 9

    rules = Rules.preset("liars-dice", next_starter=starter)
    found = value(round_at(rules, (1, 1), (2, 2), False))
    assert found == pytest.approx(2 * wins(2, 2) - 1, abs=4e-3)


def test_a_calza_that_wins_nothing_is_worth_the_same_round_again():
    duel = round_at(Rules(dice=1, sides=3, calza="turn"), (1, 1), None, False)
    found = value(duel)
    assert abs(found) > 0.02
    assert duel.prize(Calza(), 0, 0) == pytest.approx(found, abs=4e-3)
    assert duel.prize(Calza(), 1, 0) == pytest.approx(-found, abs=4e-3)


def test_whoever_may_choose_palifico_takes_the_better_round():
    duel = round_at(Rules(dice=2, sides=2, palifico="choice"), (2, 2), None, False)
    look_ahead(duel, 1e-3)
    either = [duel.solved[Score((1, 2), palifico, (0,))] for palifico in (False, True)]
    assert abs(either[0] - either[1]) > 0.02
    assert duel.prize(Doubt(), 1, -1) == max(either)


def test_rounds_that_are_too_large_are_estimated():
    duel = round_at(Rules.preset("perudo"), (1, 5), None, True)
    look_ahead(duel, 1e-3)
    assert not duel.solved
    assert duel.prize(Doubt(), 1, 0) == pytest.approx(2 * chances_of_winning((1, 4), 0)[0] - 1)
