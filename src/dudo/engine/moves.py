"""What players do, and the events that a game is made of."""

from dataclasses import dataclass
from operator import index
from typing import TypeVar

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


@dataclass(frozen=True, slots=True)
class Bid:
    """At least `quantity` dice on the table show `face`. `show` lays those own dice open."""

    quantity: int
    face: int
    show: Faces = ()

    def __post_init__(self) -> None:
        if type(self.quantity) is not int or type(self.face) is not int:
            object.__setattr__(self, "quantity", plain_int(self.quantity))
            object.__setattr__(self, "face", plain_int(self.face))
        if type(self.show) is not tuple or self.show:
            object.__setattr__(self, "show", tuple(map(plain_int, self.show)))


@dataclass(frozen=True, slots=True)
class Doubt:
    """Dudo! The standing bid, or the latest paso, is false."""


@dataclass(frozen=True, slots=True)
class Calza:
    """The standing bid is exactly right."""


@dataclass(frozen=True, slots=True)
class Pass:
    """Skip a turn: for free, or as a paso, whichever the rules have."""


@dataclass(frozen=True, slots=True)
class Reroll:
    """Roll one's hidden dice again, and keep the turn."""


@dataclass(frozen=True, slots=True)
class Palifico:
    """The starter's choice whether the coming round is Palifico."""

    play: bool

    def __post_init__(self) -> None:
        if getattr(self.play, "dtype", None) == "bool":  # What a comparison in NumPy gives.
            object.__setattr__(self, "play", bool(self.play))


Move = Bid | Doubt | Calza | Pass | Reroll | Palifico


@dataclass(frozen=True, slots=True)
class Played:
    """A move, and who made it."""

    player: int
    move: Move


@dataclass(frozen=True, slots=True)
class Roll:
    """The faces that each player has just rolled."""

    dice: Dice


Event = Roll | Played
