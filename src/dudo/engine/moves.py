"""What players do."""

from dataclasses import dataclass

from dudo.core.events import AnyMove, Faces, plain_int


@dataclass(frozen=True, slots=True)
class Bid(AnyMove):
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
class Doubt(AnyMove):
    """Dudo! The standing bid, or the latest paso, is false."""


@dataclass(frozen=True, slots=True)
class Calza(AnyMove):
    """The standing bid is exactly right."""


@dataclass(frozen=True, slots=True)
class Pass(AnyMove):
    """Skip a turn: for free, or as a paso, whichever the rules have."""


@dataclass(frozen=True, slots=True)
class Reroll(AnyMove):
    """Roll one's hidden dice again, and keep the turn."""


@dataclass(frozen=True, slots=True)
class Palifico(AnyMove):
    """The starter's choice whether the coming round is Palifico."""

    play: bool

    def __post_init__(self) -> None:
        if getattr(self.play, "dtype", None) == "bool":  # What a comparison in NumPy gives.
            object.__setattr__(self, "play", bool(self.play))


Move = Bid | Doubt | Calza | Pass | Reroll | Palifico
