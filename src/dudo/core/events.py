"""The events that every game is made of: rolls, and moves."""

from dataclasses import dataclass, fields
from functools import cache
from operator import index
from typing import Any, TypeVar, cast

T = TypeVar("T")

Faces = tuple[int, ...]
Dice = tuple[Faces, ...]
"""Faces for each player."""


def plain_int(value: T) -> T | int:
    """NumPy's integers become Python's. Anything else stays as it is, for the rules to refuse."""
    if isinstance(value, bool):
        return value
    try:
        return index(value)  # type: ignore[arg-type]
    except TypeError:
        return value


class AnyMove:
    """The base of every game's moves, which are frozen dataclasses.

    In JSON a move's `type` is its class's name in lower case, unless it is `written_as` another,
    and its fields follow.
    """

    __slots__ = ()

    def to_dict(self) -> dict[str, Any]:
        """The move as JSON, without the fields that stand at their defaults."""
        name, defaults = shape_of(cast(Any, type(self)))
        written: dict[str, Any] = {"type": name}
        for field, default in defaults:
            if (value := getattr(self, field)) != default:
                written[field] = list(value) if type(value) is tuple else value
        return written


def name_of(move: type) -> str:
    return getattr(move, "written_as", None) or move.__name__.lower()


@cache
def shape_of(kind: Any) -> tuple[str, list[tuple[str, object]]]:
    """A dataclass's name, and its fields with their defaults."""
    return name_of(kind), [(field.name, field.default) for field in fields(kind)]


@dataclass(frozen=True, slots=True)
class Played:
    """A move, and who made it."""

    player: int
    move: Any


@dataclass(frozen=True, slots=True)
class Roll:
    """The faces that each player has just rolled."""

    dice: Dice


Event = Roll | Played
