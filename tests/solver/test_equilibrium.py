from functools import cache
from itertools import product

import pytest

from dudo import Doubt, Game, Rules
from dudo.bots import LEVELS
from dudo.solver.duel import Duel
from dudo.solver.equilibrium import equilibrium
from dudo.solver.passes import Passes
from dudo.solver.questioning import strategy_of
from dudo.solver.worth import worth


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


def best_response(rules, dice, bot, player):
    """What `player` can win against the bot, found by playing every line through the engine."""

    @cache
    def hands(who):
        return list(product(range(1, rules.sides + 1), repeat=dice[who]))

    def played(game, move):
        game = game.copy()
        game.play(game.turn, move)
        return game

    def gain(games):
        """`games` are those that `player` cannot tell apart, each with its chance."""
        first = games[0][0]
        if first.view(None).last:
            return sum(
                chance * (1 + 2 * game.view(None).last.changes[player]) for game, chance in games
            )
        moves = first.legal_moves(first.turn)
        if first.turn == player:
            return max(gain([(played(game, move), c) for game, c in games]) for move in moves)
        onward = {move: [] for move in moves}
        for game, chance in games:
            weighted = bot(rules, game.view(game.turn), [])
            for move, weight in weighted.items():
                onward[move].append((played(game, move), chance * weight / sum(weighted.values())))
        return sum(gain(each) for each in onward.values() if each)

    def dealt(own, other):
        game = Game(rules, 2, auto_roll=False)
        game.roll([other, own] if player else [own, other])
        return game, rules.sides ** -sum(dice)

    return sum(gain([dealt(own, other) for other in hands(1 - player)]) for own in hands(player))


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
    assert found.as_opener == pytest.approx(-best_response(rules, dice, bot, 1))
    assert found.as_second == pytest.approx(-best_response(rules, dice, bot, 0))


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
