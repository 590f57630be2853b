"""What a view is in every game, and how its public fields are read off a state."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, NamedTuple, Protocol, get_type_hints

from dudo.core.events import AnyMove
from dudo.core.writing import Json


class AnyView(Protocol):
    """All that one player, or a spectator, may know."""

    @property
    def player(self) -> int | None: ...
    @property
    def step(self) -> int: ...
    @property
    def turn(self) -> int | None: ...
    @property
    def last(self) -> "AnyShowdown | None": ...
    def legal_moves(self) -> Sequence[AnyMove]: ...
    def to_dict(self) -> Json: ...


class AnyShowdown(Protocol):
    """How a round ended. All of it is public."""

    @property
    def round(self) -> int: ...


class Public(NamedTuple):
    """Marks a view's field that everyone sees alike, and says where the state keeps it."""

    path: str


def public_part(view: type) -> Callable[[Any], dict[str, Any]]:
    """From a state to the fields that this class of views marks as `Public`."""
    paths = {
        name: mark.path
        for name, hint in get_type_hints(view, include_extras=True).items()
        for mark in getattr(hint, "__metadata__", ())
        if isinstance(mark, Public)
    }
    names, values = tuple(paths), attrgetter(*paths.values())
    return lambda state: dict(zip(names, values(state)))  # noqa: B905 (checking costs time)
