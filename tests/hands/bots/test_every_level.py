from dataclasses import replace
from itertools import product
from random import Random

import pytest

from benchmarks.hand_bots.strength import share
from dudo.core.bots import chosen
from dudo.hands import Claim, Game, Rules
from dudo.hands.bots import LEVELS
from dudo.hands.bots.bot import round_limit
from dudo.hands.engine.legal import Legal
from tests.hands.engine.staging import at_random

FLAGS = (False, True)
EVERY_GAME = [
    Rules(hands=hands, ties=ties, pass_unseen=passing, top_hand=top, specials=specials, lives=2)
    for hands, ties, passing, top, specials in product(
        ("mia", "poker"), FLAGS, FLAGS, ("plain", "double"), FLAGS
    )
]


def checked(level, rules, view, showdowns):
    weights = LEVELS[level](rules, view, showdowns)
    assert set(weights) <= set(view.legal_moves())
    assert min(weights.values()) > 0
    return weights


def play_out(game, levels, source):
    """Every level is asked at every move, and one of these makes it."""
    showdowns = []
    while game.winner is None:
        view = game.view(game.turn)
        if view.last and view.last.round > len(showdowns):
            showdowns.append(view.last)
        answers = {level: checked(level, game.rules, view, showdowns) for level in levels}
        game.play(game.turn, chosen(view, answers[source.choice(levels)], source))
        assert game.round < round_limit(game.rules, len(view.lives))


@pytest.mark.parametrize("number", range(len(EVERY_GAME)))
@pytest.mark.parametrize("players", [2, 4])
def test_it_is_legal_under_every_combination_of_options(number, players):
    play_out(Game(EVERY_GAME[number], players, number), list(LEVELS), Random(number))


@pytest.mark.parametrize("preset", ["mexicali", "poker-dice"])
def test_it_plays_a_table_of_a_hundred_to_its_end(preset):
    rules = Rules.preset(preset, lives=1, pass_unseen=True)
    play_out(Game(rules, 100, 1), list(LEVELS), Random(1))


@pytest.mark.parametrize("seed", range(10))
def test_it_plays_a_recovered_seat_that_has_seen_no_cup(seed):
    for game in at_random(seed, lives=1):
        if game.turn is None:
            continue
        view = game.view(game.turn)
        can = () if view.legal.least else view.legal.can
        blind = replace(view, dice=None, legal=Legal(view.legal.least, can))
        for level in ("odds", "reader", "master"):
            weights = checked(level, game.rules, blind, ())
            assert not view.legal.least or weights == {Claim(view.legal.least): 1}


@pytest.mark.parametrize(
    ("level", "below", "preset", "games"),
    [
        ("odds", "random", "mia", 100),
        ("reader", "odds", "mexicali", 150),
        ("reader", "odds", "poker-dice", 50),
        ("master", "odds", "mia", 50),
        ("master", "odds", "mexicali", 100),
        ("master", "odds", "poker-dice", 30),
        ("master", "reader", "poker-dice", 30),
    ],
)
def test_it_beats_a_level_below(level, below, preset, games):
    assert share(LEVELS[level], LEVELS[below], Rules.preset(preset), 2, games, seed=1) > 0.62
