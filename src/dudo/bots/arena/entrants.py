"""From the bots named on a command line to seats. Nothing from a network may come here."""

import importlib
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from dudo.bots import LEVELS
from dudo.bots.arena.program import program_seat
from dudo.bots.arena.seat import BotError, FunctionSeat, Seat, described
from dudo.bots.bot import Bot
from dudo.engine.moves import Move
from dudo.engine.options import spelled
from dudo.engine.rules import Rules
from dudo.engine.state import Showdown
from dudo.engine.view import View

PROGRAM = "cmd:"

_FILE_OR_COMMAND = re.compile(r"[/\\]|\.py:|^[^:]*\.[^:]*$")

_Written = Callable[[Rules, View, Sequence[Showdown]], Mapping[Move, float] | Move | None]


@contextmanager
def seated(entrants: Sequence[str], timeout: float) -> Iterator[list[Seat]]:
    """A seat for each level, `module:name` or `cmd:COMMAND`. Programs run until the block ends."""
    functions = {each: named_bot(each) for each in entrants if not each.startswith(PROGRAM)}
    with ExitStack() as stack:
        yield [
            FunctionSeat(name, functions[entrant])
            if entrant in functions
            else stack.enter_context(program_seat(name, entrant.removeprefix(PROGRAM), timeout))
            for entrant, name in zip(entrants, _distinct(entrants), strict=True)
        ]


def named_bot(name: str) -> Bot:
    """A level, or the Python function `module:name`."""
    if name.startswith(PROGRAM):
        raise BotError(f"{name} is a program; this needs a level or a function, module:name")
    if _FILE_OR_COMMAND.search(name):
        raise BotError(
            f"{name} is not a level, a function or a program; a function in ./my_bot.py is named"
            ' my_bot:function, and a program in the arena "cmd:python my_bot.py"'
        )
    if ":" not in name:
        return LEVELS[spelled(name, LEVELS, "level")]
    _imported(name)
    return _Function(name)


@dataclass(frozen=True, slots=True)
class _Function:
    """It reaches a worker by name, since a lambda or a closure cannot be pickled.

    Besides weights, the function may give a single move, or None to let an offer go.
    """

    path: str

    def __call__(
        self, rules: Rules, view: View, showdowns: Sequence[Showdown]
    ) -> Mapping[Move, float]:
        answer = _imported(self.path)(rules, view, showdowns)
        if answer is None:
            return {}
        return {answer: 1} if isinstance(answer, Move) else answer


@cache
def _imported(path: str) -> _Written:
    module, _, name = path.partition(":")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        bot: _Written | None = getattr(importlib.import_module(module), name, None)
    except (Exception, SystemExit) as error:
        raise BotError(f"{path} cannot be imported: {described(error)}") from error
    if not callable(bot):
        raise BotError(f"{path}: the module {module} has no function {name!r}")
    return bot


def _distinct(entrants: Sequence[str]) -> list[str]:
    names: list[str] = []
    seen: Counter[str] = Counter()
    for entrant in entrants:
        name = entrant
        while name in names or (seen[entrant] and name in entrants):
            seen[entrant] += 1
            name = f"{entrant} #{seen[entrant] + 1}"
        names.append(name)
    return names
