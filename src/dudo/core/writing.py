"""Any game's events, views and reviews as JSON."""

from typing import Any

from dudo.core.events import Event, Played, Roll, shape_of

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
            for name, _ in shape_of(kind)[1]
        }
    if isinstance(value, dict):
        return {str(key): to_json(each) for key, each in value.items()}
    return value


def event_json(event: Event) -> Json:
    if isinstance(event, Roll):
        return {"type": "roll", "dice": [list(faces) for faces in event.dice]}
    return {"type": None, "player": event.player, **event.move.to_dict()}  # `type` comes first.
