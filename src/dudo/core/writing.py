"""Any game's events, views and reviews as JSON."""

from dataclasses import fields
from functools import cache
from typing import Any

from dudo.core.events import Event, Played, Roll, name_of

Json = dict[str, Any]

_PLAIN = frozenset({int, bool, str, float, type(None)})


def to_json(value: Any) -> Any:
    """Dataclasses become objects, tuples lists, and keys text."""
    kind: Any = type(value)
    if kind in _PLAIN:
        return value
    if kind is tuple or kind is list:
        return list(value) if _PLAIN.issuperset(map(type, value)) else list(map(to_json, value))
    if kind is Played or kind is Roll:
        return event_json(value)
    if hasattr(kind, "__dataclass_fields__"):
        return {
            name: part if type(part := getattr(value, name)) in _PLAIN else to_json(part)
            for name, _ in _shape(kind)[1]
        }
    if isinstance(value, dict):
        return {str(key): to_json(each) for key, each in value.items()}
    return value


def event_json(event: Event) -> Json:
    """A move leaves out the fields that stand at their defaults."""
    if isinstance(event, Roll):
        return {"type": "roll", "dice": [list(faces) for faces in event.dice]}
    move = event.move
    name, defaults = _shape(move.__class__)
    written = {"type": name, "player": event.player}
    for name, default in defaults:
        value = getattr(move, name)
        if value != default:
            written[name] = value if type(value) is int else to_json(value)
    return written


@cache
def _shape(kind: Any) -> tuple[str, list[tuple[str, object]]]:
    """A dataclass's name, and its fields with their defaults."""
    return name_of(kind), [(field.name, field.default) for field in fields(kind)]
