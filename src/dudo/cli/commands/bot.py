"""`dudo bot`"""

import sys
from contextlib import redirect_stdout
from random import Random
from typing import Annotated

import typer

from dudo import kinds
from dudo.arena.entering import named_bot
from dudo.arena.entrant import FunctionEntrant
from dudo.arena.guest import Guest
from dudo.cli.flags import LEVELS
from dudo.cli.output.console import complain
from dudo.core.kind import Kind


def bot(
    level: Annotated[str, typer.Argument(metavar="LEVEL", help=f"{LEVELS}; or module:name.")],
    seed: Annotated[int | None, typer.Option(help="The same seed draws the same moves.")] = None,
) -> None:
    """Play in any arena. Its messages and the answers are JSON lines.

    Example: dudo arena odds "cmd:dudo bot odds" --games 100
    """

    def entrant_for(kind: Kind) -> FunctionEntrant:
        return FunctionEntrant(level, named_bot(kind, level))

    arena = sys.stdout
    with redirect_stdout(sys.stderr):
        entrant_for(kinds.named(kinds.DEFAULT))  # A wrong name is refused before the first line.
        for answer in Guest(entrant_for, Random(seed), complain).answers(sys.stdin.buffer):
            print(answer, file=arena, flush=True)
