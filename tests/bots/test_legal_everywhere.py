from random import Random

import pytest

from dudo import Calza, Game, Rules
from dudo.bots import LEVELS
from dudo.core.bots import chosen, is_offer
from dudo.engine.rules import PRESETS
from tests.engine.random_games import random_move, random_rules


def play_checked(game: Game, bot, source: Random, moves: int) -> int:
    """Try every move that the bot weighs, and return how many that was.

    Some of the moves that are played are random, as a bot may take over anybody's seat.
    """
    showdowns, tried = [], 0
    for _ in range(moves):
        if game.winner is not None:
            break
        view = game.view(source.randrange(len(game.players)))
        if view.last and view.last not in showdowns[-1:]:
            showdowns.append(view.last)
        if is_offer(view):
            answer = bot(game.rules, view, showdowns)
            assert answer == {} or (list(answer) == [Calza()] and 0 < answer[Calza()] <= 1)
            if chosen(view, answer, source):
                game.play(view.player, Calza())
                continue

        view = game.view(game.turn)
        weighted = bot(game.rules, view, showdowns)
        assert min(weighted.values()) > 0
        for move in list(weighted)[-20:]:
            game.copy().play(game.turn, move)
            tried += 1
        at_random = source.random() < 0.2
        game.play(
            game.turn, random_move(view, source) if at_random else chosen(view, weighted, source)
        )
    return tried


@pytest.mark.parametrize("level", LEVELS)
def test_legal_under_random_options(level):
    for seed in range(60):
        source = Random(seed)
        game = Game(random_rules(source), source.choice([2, 2, 3, 3, 4, 6, 9]), seed)
        assert play_checked(game, LEVELS[level], source, moves=30)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("preset", PRESETS)
def test_legal_to_the_end_of_every_preset(level, preset):
    game = Game(Rules.preset(preset), 3, seed=1)
    play_checked(game, LEVELS[level], Random(1), moves=1000)
    assert game.winner is not None


@pytest.mark.parametrize("level", LEVELS)
def test_legal_with_a_hundred_players(level):
    game = Game(Rules.preset("perudo"), 100, seed=2)
    assert play_checked(game, LEVELS[level], Random(2), moves=60) >= 60


@pytest.mark.parametrize("level", LEVELS)
def test_legal_while_a_large_table_shrinks(level):
    game = Game(Rules.preset("perudo", dice=1, calza="off"), 20, seed=3)
    play_checked(game, LEVELS[level], Random(3), moves=1000)
    assert game.winner is not None
