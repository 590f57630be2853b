"""What the arena asks of whoever plays, and how a bot that is a function answers."""

import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from sysconfig import get_path
from typing import Any, Literal, Protocol

from dudo.core.bots import AnyBot, chosen, fault_in
from dudo.core.errors import DudoError
from dudo.core.events import AnyMove
from dudo.core.options import AnyRules
from dudo.core.views import AnyShowdown, AnyView

News = Literal["showdown", "over"]

_LIBRARIES = str(Path(__file__).parents[1]), get_path("stdlib"), get_path("purelib")


class BotError(DudoError):
    """A bot that cannot play on. The message names it."""


class Entrant(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def hear(self) -> Callable[[News, AnyRules, AnyView], None] | None:
        """None for one that does not listen, and so costs no view."""

    def answer(
        self, rules: Any, view: Any, showdowns: Sequence[Any], source: Random
    ) -> AnyMove | None:
        """The move on its turn. To an offer: the move, or None."""


@dataclass(frozen=True, slots=True)
class FunctionEntrant:
    name: str
    bot: AnyBot
    hear: None = None

    def answer(
        self, rules: AnyRules, view: AnyView, showdowns: Sequence[AnyShowdown], source: Random
    ) -> AnyMove | None:
        return chosen(view, weighed(self.name, self.bot, rules, view, showdowns), source)


def weighed(
    name: str, bot: AnyBot, rules: AnyRules, view: AnyView, showdowns: Sequence[AnyShowdown]
) -> Mapping[Any, float]:
    """The answer of a bot that may be anybody's code, checked for its shape."""
    try:
        weighted = bot(rules, view, showdowns)
    except (Exception, SystemExit) as error:
        raise BotError(f"{name} crashed: {described(error)}") from error
    if fault := fault_in(weighted, view):
        raise BotError(f"{name} {fault}")
    return weighted


def described(error: BaseException) -> str:
    """It names a line of the bot's own code, rather than of a library that the bot called."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(("<", *_LIBRARIES))]
    place = (own or frames)[-1]
    where = "" if place.filename.startswith("<") else f" ({place.filename}, line {place.lineno})"
    return f"{type(error).__name__}: {error}{where}"
