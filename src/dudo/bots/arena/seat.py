"""What the arena asks of whoever plays, and how a bot that is a function answers."""

import math
import traceback
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from reprlib import repr as brief
from sysconfig import get_path
from typing import Literal, Protocol

from dudo.bots.bot import Bot, draw, is_offer, takes_offer
from dudo.engine.errors import DudoError
from dudo.engine.moves import Calza, Move
from dudo.engine.rules import Rules
from dudo.engine.state import Showdown, State
from dudo.engine.view import View

News = Literal["showdown", "over"]

_LIBRARIES = str(Path(__file__).parents[2]), get_path("stdlib"), get_path("purelib")


class BotError(DudoError):
    """A bot that cannot play on. The message names it."""


class Seat(Protocol):
    @property
    def name(self) -> str: ...

    def answer(
        self, rules: Rules, view: View, showdowns: Sequence[Showdown], source: Random
    ) -> Move | None:
        """The move on its turn. To an offer: Calza, or None."""

    def hear(self, news: News, state: State, player: int) -> None:
        """It gets the state, so that a seat that does not listen costs no view."""


@dataclass(frozen=True, slots=True)
class FunctionSeat:
    name: str
    bot: Bot

    def answer(
        self, rules: Rules, view: View, showdowns: Sequence[Showdown], source: Random
    ) -> Move | None:
        weighted = weighed(self.name, self.bot, rules, view, showdowns)
        if not is_offer(view):
            return draw(weighted, source)
        return Calza() if takes_offer(weighted, source) else None

    def hear(self, news: News, state: State, player: int) -> None:
        pass


def weighed(
    name: str, bot: Bot, rules: Rules, view: View, showdowns: Sequence[Showdown]
) -> Mapping[Move, float]:
    """The answer of a bot that may be anybody's code, checked for its shape."""
    try:
        weighted = bot(rules, view, showdowns)
    except (Exception, SystemExit) as error:
        raise BotError(f"{name} crashed: {described(error)}") from error
    if not _are_weights(weighted):
        wanted = "a move or a dict of moves and their weights"
        raise BotError(f"{name} returned {brief(weighted)}, not {wanted}")
    if is_offer(view):
        if weighted.keys() - {Calza()}:
            wanted = "None, Calza() or {Calza(): chance}"
            raise BotError(f"{name} met an offer of Calza with {brief(weighted)}, not {wanted}")
    elif not any(weighted.values()):
        raise BotError(f"{name} returned no move on its turn")
    return weighted


def described(error: BaseException) -> str:
    """It names a line of the bot's own code, rather than of a library that the bot called."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(("<", *_LIBRARIES))]
    place = (own or frames)[-1]
    where = "" if place.filename.startswith("<") else f" ({place.filename}, line {place.lineno})"
    return f"{type(error).__name__}: {error}{where}"


def _are_weights(weighted: object) -> bool:
    try:
        return (
            isinstance(weighted, Mapping)
            and all(isinstance(move, Move) and weight >= 0 for move, weight in weighted.items())
            and math.isfinite(sum(weighted.values(), 0.0))
        )
    except (TypeError, ValueError, OverflowError):
        return False
