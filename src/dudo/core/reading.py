"""Reading any game's events from JSON that may be broken in any way."""

from collections.abc import Mapping
from dataclasses import MISSING, fields
from functools import cache, lru_cache
from reprlib import repr as brief
from types import UnionType
from typing import Any, TypeVar, get_args

from dudo.core.errors import RecordError
from dudo.core.events import AnyMove, Event, Faces, Played, Roll
from dudo.core.kind import Kind

T = TypeVar("T")

_IN_WORDS = {int: "a whole number", bool: "true or false", str: "a text", list: "a list"}


def read_event(kind: Kind, data: object, sender: int | None = None) -> Event:
    """A move may leave its player out if its `sender` is known."""
    if not isinstance(data, dict | Mapping):
        raise RecordError(f'an event is an object with a "type", not {brief(data)}')
    name = read_field(data, "type", str)
    if name == "roll":
        return Roll(tuple([_faces(faces, "dice") for faces in read_field(data, "dice", list)]))
    if name not in kind.moves:
        raise RecordError(f"unknown type {brief(name)}; events are roll, {', '.join(kind.moves)}")
    values = _values(move := kind.moves[name], data)
    player = read_field(data, "player", int) if sender is None or "player" in data else sender
    return _played(player, move, values)


def read_move_alone(kind: Kind, data: object) -> AnyMove:
    """A move that needs no player."""
    event = read_event(kind, data, sender=0)
    if isinstance(event, Roll):
        raise RecordError(f"a roll is no move; moves are {', '.join(kind.moves)}")
    move: AnyMove = event.move
    return move


def read_field(data: Mapping[str, object], name: str, shape: type[T]) -> T:
    value = _present(data, name)
    if type(value) is not shape:
        raise RecordError(f'"{name}" is {_IN_WORDS[shape]}, not {brief(value)}')
    return value


def _values(move: Any, data: Mapping[str, object]) -> tuple[object, ...]:
    values = []
    for name, shape, default in _fields(move):
        if default is not MISSING and data.get(name) is None:
            values.append(default)
        elif shape == Faces:
            values.append(_faces(_present(data, name), name))
        else:
            values.append(read_field(data, name, shape))
    return tuple(values)


def _played(player: int, move: Any, values: tuple[object, ...]) -> Played:
    for value in values:
        if value and type(value) is tuple:
            return Played(player, move(*values))
    return _usual(player, move, values)


@lru_cache(maxsize=4096)
def _usual(player: int, move: Any, values: tuple[object, ...]) -> Played:
    """The same few moves keep coming up. Those with dice in them may be long, and are not kept."""
    return Played(player, move(*values))


@cache
def _fields(move: Any) -> list[tuple[str, Any, object]]:
    return [(field.name, _given(field.type), field.default) for field in fields(move)]


def _given(shape: Any) -> Any:
    """A field that may be None is left out when it is."""
    return get_args(shape)[0] if isinstance(shape, UnionType) else shape


def _present(data: Mapping[str, object], name: str) -> object:
    if name not in data:
        raise RecordError(f'"{name}" is missing')
    return data[name]


def _faces(value: object, name: str) -> Faces:
    if not isinstance(value, list) or any(type(face) is not int for face in value):
        raise RecordError(f'"{name}" needs a list of faces, not {brief(value)}')
    return tuple(value)
