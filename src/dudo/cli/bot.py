"""`dudo bot`"""

import sys
from contextlib import redirect_stdout
from random import Random
from typing import Annotated

import typer

from dudo.bots import LEVELS
from dudo.bots.arena.entrants import named_bot
from dudo.bots.arena.guest import answers
from dudo.bots.arena.seat import FunctionSeat


def bot(
    level: Annotated[
        str, typer.Argument(metavar="LEVEL", help=f"{', '.join(LEVELS)}; or module:name.")
    ],
    seed: Annotated[int | None, typer.Option(help="The same seed draws the same moves.")] = None,
) -> None:
    """Play in any arena. Its messages and the answers are JSON lines.

    Example: dudo arena odds "cmd:dudo bot odds" --games 100
    """
    arena = sys.stdout
    with redirect_stdout(sys.stderr):
        seat = FunctionSeat(level, named_bot(level))
        for answer in answers(seat, sys.stdin.buffer, Random(seed)):
            print(answer, file=arena, flush=True)
