"""What players do."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from reprlib import repr as brief
from typing import ClassVar

from dudo.core.errors import DudoError
from dudo.core.events import AnyMove, Faces, plain_int
from dudo.hands.engine.ladder import as_written, high_to_low


@dataclass(frozen=True, slots=True)
class Claim(AnyMove):
    """The cup holds this hand, or a better one. Its dice may be given in any order."""

    hand: Faces

    def __post_init__(self) -> None:
        object.__setattr__(self, "hand", _in_order(self.hand, as_written))


@dataclass(frozen=True, slots=True)
class Accept(AnyMove):
    """Take the cup, and with it the duty to claim more."""


@dataclass(frozen=True, slots=True)
class Doubt(AnyMove):
    """Lift the cup: the standing claim is false."""


@dataclass(frozen=True, slots=True)
class Pass(AnyMove):
    """Hand the cup on unseen, and make the standing claim one's own."""


@dataclass(frozen=True, slots=True)
class Concede(AnyMove):
    """Give up a life to the highest hand, without lifting the cup."""


@dataclass(frozen=True, slots=True)
class Show(AnyMove):
    """End the round by showing a 31 or a 32."""


@dataclass(frozen=True, slots=True)
class Reroll(AnyMove):
    """Put the dice with these faces back, and roll them again."""

    dice: Faces

    def __post_init__(self) -> None:
        object.__setattr__(self, "dice", _in_order(self.dice, high_to_low))


@dataclass(frozen=True, slots=True)
class Rerolled(AnyMove):
    """A re-roll as the table sees it: how many dice, and never which."""

    written_as: ClassVar[str] = "reroll"
    count: int


Move = Claim | Accept | Doubt | Pass | Concede | Show | Reroll


def _in_order(given: object, ordered: Callable[[Faces], Faces]) -> Faces:
    """Faces that are not whole numbers stay as they are, for the rules to refuse."""
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise DudoError(f"dice are given as a sequence of faces, like (6, 5), not {brief(given)}")
    faces = tuple(map(plain_int, given))
    return ordered(faces) if all(type(face) is int for face in faces) else faces
