"""What is the same in every game about making a state that agrees with a view."""

from random import Random

from dudo.core.errors import DudoError
from dudo.core.events import Faces


def check_no_roll_is_due(phase: str) -> None:
    if phase == "roll":
        raise DudoError("a game cannot be sampled from a view that waits for a roll")


def fair_roll(dice: int, sides: int, source: Random) -> Faces:
    return tuple([source.randrange(sides) + 1 for _ in range(dice)])


def misfit() -> DudoError:
    return DudoError("this view cannot come from a game under these rules")
