"""What is the same in every game about making a state that agrees with a view."""

from dudo.core.errors import DudoError


def check_no_roll_is_due(phase: str) -> None:
    if phase == "roll":
        raise DudoError("a game cannot be sampled from a view that waits for a roll")


def misfit() -> DudoError:
    return DudoError("this view cannot come from a game under these rules")
