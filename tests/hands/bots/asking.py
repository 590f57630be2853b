"""Asking a level for its move in a staged game."""

from dudo.hands.bots import LEVELS


def asked(level, game, showdowns=()):
    """Each move's chance."""
    weights = LEVELS[level](game.rules, game.view(game.turn), showdowns)
    return {move: weight / sum(weights.values()) for move, weight in weights.items()}


def likeliest(level, game, showdowns=()):
    weights = asked(level, game, showdowns)
    return max(weights, key=weights.get)
