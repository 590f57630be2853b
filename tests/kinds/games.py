"""Public games of either kind, under random options, as they stand before each move."""

import pytest

import dudo
from dudo import hands
from tests.engine.random_games import random_game, random_play
from tests.hands.engine.staging import at_random


def moments(module, seed):
    """The same game again and again, to its end."""
    if module is hands:
        yield from at_random(seed)
        return
    game = random_game(seed)
    for _ in random_play(game, seed):
        yield game
    yield game


def readers(game):
    return None, *range(len(game.players))


both_games = pytest.mark.parametrize("module", [dudo, hands], ids=["dudo", "hands"])
