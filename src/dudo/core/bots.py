"""What a bot is in any game, and how its move is drawn."""

import math
from collections.abc import Callable, Mapping, Sequence
from random import Random
from reprlib import repr as brief
from typing import Any, NamedTuple

from dudo.core.events import AnyMove
from dudo.core.options import spelled
from dudo.core.views import AnyView

AnyBot = Callable[[Any, Any, Sequence[Any]], Mapping[Any, float]]
"""From the rules, its view and the game's earlier showdowns to weighted moves.

A bot is asked on its turn, and when it is offered a move out of turn. It answers an offer with
the chance that it makes that move, or lets it go with `{}`.
"""

DEFAULT_LEVEL = "odds"
"""Every game has this level: plain, sound play."""


class Bots(NamedTuple):
    """All that shared code may ask of a game's bots."""

    levels: Mapping[str, AnyBot]
    round_limit: Callable[[Any, int], int]
    """From the rules and the number of players to how many rounds bots may play alone."""
    read_view: Callable[[object, Any], AnyView]
    """From JSON that another engine may have written, and the rules. Raises `DudoError`."""

    def level(self, name: str) -> AnyBot:
        """By its name as it may be typed."""
        return self.levels[spelled(name, self.levels, "level")]


def is_offer(view: AnyView) -> bool:
    """Whether this player may act out of turn."""
    return view.turn != view.player and bool(view.legal_moves())


def as_weights(answer: Any) -> Mapping[Any, float]:
    """Besides weights, somebody's function may give a single move, or None to let an offer go."""
    if answer is None:
        return {}
    return {answer: 1} if isinstance(answer, AnyMove) else answer


def fault_in(weighted: Mapping[Any, float], view: AnyView) -> str | None:
    """What is wrong with the shape of an answer that anybody's code has given."""
    if not _are_weights(weighted):
        return f"returned {brief(weighted)}, not a move or a dict of moves and their weights"
    if not is_offer(view):
        return None if any(weighted.values()) else "returned no move on its turn"
    offered = view.legal_moves()
    if all(move in offered for move in weighted):
        return None
    move = offered[0]
    wanted = f"None, {move} or {{{move}: chance}}"
    return f"met an offer of {type(move).__name__} with {brief(weighted)}, not {wanted}"


def _are_weights(weighted: object) -> bool:
    try:
        return (
            isinstance(weighted, Mapping)
            and all(isinstance(move, AnyMove) and weight >= 0 for move, weight in weighted.items())
            and math.isfinite(sum(weighted.values(), 0.0))
        )
    except (TypeError, ValueError, OverflowError):
        return False


def chosen(view: AnyView, weighted: Mapping[AnyMove, float], source: Random) -> AnyMove | None:
    """The move that a bot's answer comes to, or None if it lets an offer go."""
    if view.turn == view.player:
        return source.choices(list(weighted), list(weighted.values()))[0]
    luck = source.random()
    for move in view.legal_moves():
        luck -= weighted.get(move, 0)
        if luck < 0:
            return move
    return None
