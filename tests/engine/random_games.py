"""Random play under random options, the same for the same seed."""

from collections.abc import Iterator
from random import Random

from dudo import Bid, Game, Move, Rules, View
from dudo.engine.rules import OPTIONS


def random_rules(source: Random) -> Rules:
    """Small cups are likeliest: they come soonest to last dice, where the options meet."""
    chosen = {
        name: source.choice(option.choices or (True, False))
        for name, option in OPTIONS.items()
        if option.kind in ("choice", "flag")
    }
    dice, sides = source.choice([1, 2, 2, 3, 3, 5, 5, 10]), source.choice([2, 3, 4, 6, 6, 6, 20])
    return Rules(dice=dice, sides=sides, lives=source.choice([0, 0, 0, 1, 2, 3]), **chosen)


def random_game(seed: int) -> Game:
    source = Random(seed)
    return Game(random_rules(source), source.randint(2, 5), seed)


def random_move(view: View, source: Random) -> Move:
    """Mostly small raises, so that rounds last."""
    moves = view.legal_moves()
    others = [move for move in moves[-5:] if not isinstance(move, Bid)]
    if others and (not view.legal.raises or source.random() < 0.4):
        return source.choice(others)
    face = source.choice(list(view.legal.raises))
    move = Bid(view.legal.raises[face], face) if source.random() < 0.8 else source.choice(moves)
    if isinstance(move, Bid) and "show" in view.legal.can and source.random() < 0.3:
        places = source.sample(range(len(view.dice)), source.randrange(1, len(view.dice)))
        return Bid(move.quantity, move.face, tuple(view.dice[place] for place in places))
    return move


def random_play(game: Game, seed: int) -> Iterator[tuple[int, Move]]:
    """Each move to the end of the game, given just before it is made."""
    source = Random(seed)
    while game.winner is None:
        player = source.randrange(len(game.players))
        if not game.legal_moves(player) or source.random() < 0.7:
            player = game.turn
        move = random_move(game.view(player), source)
        yield player, move
        game.play(player, move)


def finished(seed: int) -> Game:
    game = random_game(seed)
    for _ in random_play(game, seed):
        pass
    return game
