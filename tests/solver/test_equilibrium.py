import pytest

from dudo import Doubt, Game, Rules
from dudo.bots import LEVELS
from dudo.solver.duel import Duel
from dudo.solver.equilibrium import equilibrium
from dudo.solver.passes import Passes
from dudo.solver.questioning import strategy_of
from dudo.solver.worth import worth
from tests.solver.searching import best_response


@pytest.mark.parametrize(
    ("rules", "dice", "value"),
    [
        (Rules.preset("liars-dice"), (1, 1), -1 / 9),
        (Rules(ones="highest"), (1, 1), -7 / 258),
        (Rules(ones="highest", sides=4), (1, 1), 1 / 16),
        (Rules(ones="highest", sides=5), (1, 1), 1 / 125),
        (Rules(ones="highest", sides=3), (2, 2), 5 / 81),
    ],
)
def test_known_values(rules, dice, value):
    solution = equilibrium(Passes(Duel(rules, dice), 3e-4), 3e-4)
    assert solution.exploitability <= 3e-4
    assert solution.value == pytest.approx(value, abs=2 * solution.exploitability)


def test_single_precision_reports_the_true_exploitability():
    duel = Duel(Rules(sides=4), (1, 2))
    solution = equilibrium(Passes(duel, 1e-3), 1e-3)
    exact = Passes(duel)
    same = dict(zip(exact.spots, solution.strategy.values(), strict=True))
    assert worth(exact, same).exploitability == pytest.approx(solution.exploitability, abs=1e-6)


@pytest.mark.parametrize("level", ["odds", "random"])
@pytest.mark.parametrize(
    "rules",
    [
        Rules(dice=1, sides=3),
        Rules(dice=1, sides=4, ones="stars", open_with_ones=False, raising="neither-lower"),
        Rules(dice=1, sides=3, ones="lowest", raising="face", wild_ones=False),
        Rules(dice=2, sides=2, ones="highest", wild_ones=False),
        Rules(dice=2, sides=2, ones="chilean"),
        Rules(dice=1, sides=3, ones="highest", ones_tamed=True),
        Rules(dice=1, sides=3, ones_tamed=True),
    ],
)
def test_a_bots_worth_is_what_a_search_of_the_engine_finds(rules, level):
    bot, dice = LEVELS[level], (rules.dice, rules.dice)
    passes = Passes(Duel(rules, dice))
    found = worth(passes, strategy_of(passes, lambda view: bot(rules, view, [])))
    game = Game(rules, 2, auto_roll=False)

    def prize(view, player):
        return 1 + 2 * view.last.changes[player]

    assert found.as_opener == pytest.approx(-best_response(game, bot, 1, prize))
    assert found.as_second == pytest.approx(-best_response(game, bot, 0, prize))


def test_each_player_is_asked_with_their_own_number_of_dice():
    passes, asked = Passes(Duel(Rules(sides=2), (1, 3))), set()

    def bot(view):
        asked.add((view.player, len(view.dice), view.counts))
        return {Doubt() if view.bid else view.legal_moves()[0]: 1}

    strategy_of(passes, bot)
    assert asked == {(0, 1, (1, 3)), (1, 3, (1, 3))}


def test_more_dice_are_an_edge():
    def value(dice):
        return equilibrium(Passes(Duel(Rules(sides=3), dice)), 1e-2).value

    assert value((1, 2)) < value((2, 1))
