"""From the bots named on a command line to entrants. Nothing from a network may come here."""

import importlib
import re
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from dudo import kinds
from dudo.arena.entrant import BotError, Entrant, FunctionEntrant, described
from dudo.arena.program import running
from dudo.core.bots import AnyBot, as_weights
from dudo.core.events import AnyMove
from dudo.core.kind import Kind
from dudo.playing import Function

PROGRAM = "cmd:"

_FILE_OR_COMMAND = re.compile(r"[/\\]|\.py:|^[^:]*\.[^:]*$")


@contextmanager
def entered(kind: Kind, bots: Sequence[str], timeout: float) -> Iterator[list[Entrant]]:
    """One for each level, `module:name` or `cmd:COMMAND`. Programs run until the block ends."""
    functions = {bot: named_bot(kind, bot) for bot in bots if not bot.startswith(PROGRAM)}
    with ExitStack() as stack:
        yield [
            FunctionEntrant(name, functions[bot])
            if bot in functions
            else stack.enter_context(running(kind, name, bot.removeprefix(PROGRAM), timeout))
            for bot, name in zip(bots, _distinct(bots), strict=True)
        ]


def named_bot(kind: Kind, name: str) -> AnyBot:
    """A level, or the Python function `module:name`."""
    if name.startswith(PROGRAM):
        raise BotError(f"{name} is a program; this needs a level or a function, module:name")
    if _FILE_OR_COMMAND.search(name):
        raise BotError(
            f"{name} is not a level, a function or a program; a function in ./my_bot.py is named"
            ' my_bot:function, and a program in the arena "cmd:python my_bot.py"'
        )
    if ":" not in name:
        return kinds.bots_of(kind).level(name)
    _imported(name)
    return _Function(name)


@dataclass(frozen=True, slots=True)
class _Function:
    """It reaches a worker by name, since a lambda or a closure cannot be pickled."""

    path: str

    def __call__(
        self, rules: object, view: object, showdowns: Sequence[object]
    ) -> Mapping[AnyMove, float]:
        return as_weights(_imported(self.path)(rules, view, showdowns))


@cache
def _imported(path: str) -> Function:
    module, _, name = path.partition(":")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        bot: Function | None = getattr(importlib.import_module(module), name, None)
    except (Exception, SystemExit) as error:
        raise BotError(f"{path} cannot be imported: {described(error)}") from error
    if not callable(bot):
        raise BotError(f"{path}: the module {module} has no function {name!r}")
    return bot


def _distinct(bots: Sequence[str]) -> list[str]:
    names: list[str] = []
    seen: Counter[str] = Counter()
    for bot in bots:
        name = bot
        while name in names or (seen[bot] and name in bots):
            seen[bot] += 1
            name = f"{bot} #{seen[bot] + 1}"
        names.append(name)
    return names
