"""Letting bots play their seats of a game."""

from collections.abc import Callable, Sequence
from random import Random
from reprlib import repr as brief
from typing import Any, TypeVar

from dudo import kinds
from dudo.core.bots import as_weights, chosen, fault_in
from dudo.core.errors import DudoError
from dudo.core.events import AnyMove
from dudo.core.game import GameOf, to_ask_in
from dudo.core.kind import Kind
from dudo.core.options import AnyRules
from dudo.core.views import AnyShowdown, AnyView

AnyGame = TypeVar("AnyGame", bound=GameOf[Any, Any, Any, Any])
Function = Callable[[Any, Any, Sequence[Any]], object]
"""A bot as anybody may write it: it gives weights, a move, or None."""


def play(game: AnyGame, bots: Sequence[str | Function | None], seed: int | None = None) -> AnyGame:
    """Play on until the game is over, or waits for a seat whose bot is None, or for a roll.

    Each bot is a level's name or a function. They are asked as in the arena, offers out of turn
    included, and stop at its round limit. The game is changed in place, and returned.

    >>> from dudo import Game, Rules
    >>> play(Game(Rules.preset("perudo"), 2, seed=1), ["odds", "random"], seed=1).places
    (1, 2)
    """
    rules, players = game.rules, len(game.players)
    if isinstance(bots, str) or len(bots) != players:
        raise DudoError(f"this game needs a list of {players} bots, one for each player")
    kind, source = kinds.of_game(rules), Random(None if seed is None else f"{seed} bots")
    seated = [None if bot is None else function_of(kind, bot) for bot in bots]
    last_round = len(game.showdowns) + kinds.bots_of(kind).round_limit(rules, players)

    def moves(player: int) -> bool:
        bot = seated[player]
        if move := bot and move_of(bot, rules, game.view(player), game.showdowns, source):
            game.play(player, move)
        return bool(move)

    while game.turn is not None and len(game.showdowns) < last_round:
        if not any(map(moves, to_ask_in(game, source))):
            break
    return game


def function_of(kind: Kind, bot: str | Function) -> Function:
    if isinstance(bot, str):
        return kinds.bots_of(kind).level(bot)
    if not callable(bot):
        raise DudoError(f"a bot is a level's name or a function, not {brief(bot)}")
    return bot


def move_of(
    bot: Function, rules: AnyRules, view: AnyView, showdowns: Sequence[AnyShowdown], source: Random
) -> AnyMove | None:
    """None if it lets an offer go."""
    weighted = as_weights(bot(rules, view, showdowns))
    if fault := fault_in(weighted, view):
        raise DudoError(f"the bot of player {view.player} {fault}")
    return chosen(view, weighted, source)
