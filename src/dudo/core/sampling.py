"""What is the same in every game about making a state that agrees with a view."""

from collections.abc import Mapping
from typing import Any

from dudo.core.errors import DudoError


def check_view(view: Any, of_the_game: type[Any]) -> None:
    if isinstance(view, Mapping):
        raise DudoError("this view is still JSON: read it with View.from_dict")
    if not isinstance(view, of_the_game):
        raise misfit()
    if view.phase == "roll":
        raise DudoError("a game cannot be sampled from a view that waits for a roll")


def misfit() -> DudoError:
    return DudoError("this view cannot come from a game under these rules")
