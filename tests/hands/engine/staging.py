"""Hand games with chosen dice, in a line: `play(new(), roll("65"), "54", Doubt())`."""

from random import Random

import pytest

from dudo.hands import Claim, Game, IllegalMove, Rules
from dudo.hands.engine.rules import RULEBOOK


def faces(digits):
    return tuple(map(int, digits))


class roll(str):
    """The faces that whoever is due to roll gets."""


def new(players=3, **options):
    return Game(Rules(**options), players, auto_roll=False)


def play(game, *steps):
    """Each move is made by whoever is on turn. Digits are a claim."""
    for step in steps:
        if isinstance(step, roll):
            game.roll([faces(step) if due else () for due in game.view(None).to_roll])
        else:
            game.play(game.turn, Claim(faces(step)) if isinstance(step, str) else step)
    return game


def refusal(game, move, player=None):
    before = game.to_record(), game.view(game.turn)
    with pytest.raises(IllegalMove) as refused:
        game.play(
            game.turn if player is None else player,
            Claim(faces(move)) if isinstance(move, str) else move,
        )
    assert (game.to_record(), game.view(game.turn)) == before
    assert str(refused.value) != refused.value.code
    return refused.value.code


def starter(game):
    return next(player for player, due in enumerate(game.view(None).to_roll) if due)


def at_random(seed, **options):
    """A game under random options, before each of its moves and at its end."""
    source = Random(seed)
    drawn = {
        name: source.choice(option.choices or (True, False))
        for name, option in RULEBOOK.options.items()
        if option.kind in ("flag", "choice")
    }
    rules = Rules(**{**drawn, "lives": source.randint(1, 3), **options})
    game = Game(rules, source.randint(2, 5), seed)
    yield game
    while game.winner is None:
        moves = game.legal_moves(game.turn)
        game.play(game.turn, source.choice(source.choice([moves, moves[:2], moves[-2:]])))
        yield game


def finished(seed, **options):
    *_, game = at_random(seed, **options)
    return game
