"""Encoding the parts of a table's messages only when they change.

Nothing in a table or a game changes in place, so the same object is the same JSON.
"""

from collections.abc import Callable
from operator import is_
from typing import Any, Generic, TypeVar

from msgspec import Raw

from dudo.core.writing import to_json
from dudo.server.wire import encode

T = TypeVar("T")

_AS_THEY_ARE = frozenset({int, bool, str, type(None)})
_NOTHING = object()


class Latest(Generic[T]):
    """The last answer, for as long as it would be worked out from the very same objects."""

    __slots__ = ("_answer", "_sources")

    def __init__(self) -> None:
        self._sources: tuple[object, ...] = (_NOTHING,)

    def of(self, sources: tuple[object, ...], work_out: Callable[[], T]) -> T:
        if not all(map(is_, sources, self._sources)):
            self._sources, self._answer = sources, work_out()
        return self._answer


class Fields:
    """The fields of one object as it changes, ready for `encode`."""

    __slots__ = ("_values", "_written")

    def __init__(self) -> None:
        self._values: dict[str, Any] = {}
        self._written: dict[str, Any] = {}

    def of(self, values: dict[str, Any]) -> dict[str, Any]:
        before, written = self._values, self._written
        if values.keys() != before.keys():
            before, written = dict.fromkeys(values, _NOTHING), {}
        for name, value in values.items():
            if value is (old := before[name]):
                continue
            if type(value) in _AS_THEY_ARE:
                written[name] = value
            elif type(value) is not tuple or type(old) is not tuple or not old:
                written[name] = Raw(encode(to_json(value)))
            elif value != old:
                written[name] = _list(value, old, written[name])
        self._values, self._written = values, written
        return written


def _list(items: tuple[object, ...], old: tuple[object, ...], written: Raw) -> Raw:
    """A list that has only grown, like a round's moves, costs only its new items."""
    if items[: len(old)] != old:
        return Raw(encode(to_json(items)))
    return Raw(b"%b,%b" % (bytes(written)[:-1], encode(to_json(items[len(old) :]))[1:]))
