"""What is the same in every game about reading a view that another engine may have written."""

from collections.abc import Callable
from typing import TypeVar

import msgspec

from dudo.core.errors import DudoError, RecordError
from dudo.core.events import Event
from dudo.core.writing import Json

V = TypeVar("V")


def converted(
    data: object, view: type[V], read_move: Callable[[object], Event], *, own: Json, last: Json
) -> V:
    """`own` and `last` stand in for what only our own views, and their showdowns, have."""
    if not isinstance(data, dict):
        raise DudoError('"view" is missing, or is not an object')

    def with_moves(part: Json) -> Json:
        if not isinstance(part.get("moves"), list):
            return part
        return {**part, "moves": list(map(read_move, part["moves"]))}

    try:
        ended = data.get("last")
        if isinstance(ended, dict):
            ended = with_moves({**ended, **last})
        whole = with_moves({"seating_draws": 0, **data, **own, "last": ended})
        return msgspec.convert(whole, view, str_keys=True)
    except (msgspec.ValidationError, UnicodeError, RecordError) as error:
        raise broken(str(error)) from None


def broken(cause: str) -> DudoError:
    return DudoError(f"the view is broken: {cause}")
