"""The roll that a game waits for: drawing it, and checking one that is given."""

from collections.abc import Collection, Iterable
from random import Random
from typing import NamedTuple

from dudo.core.errors import IllegalMove
from dudo.core.events import Dice, Faces, Roll


class Due(NamedTuple):
    """What a roll is for, and how many dice each player throws."""

    purpose: str
    dice: tuple[int, ...]

    @classmethod
    def of(cls, purpose: str, rollers: Collection[int], players: int, dice: int) -> "Due":
        return cls(purpose, tuple([dice if player in rollers else 0 for player in range(players)]))


def drawn(due: Due | None, sides: int, source: Random) -> Roll | None:
    if due is None:
        return None
    return Roll(tuple([fair_roll(dice, sides, source) for dice in due.dice]))


def fair_roll(dice: int, sides: int, source: Random) -> Faces:
    draw = source.randrange
    return tuple([draw(sides) + 1 for _ in range(dice)])


def purpose_of(dice: Dice, due: Due | None, sides: int) -> str:
    """What these dice were rolled for. Raises `IllegalMove` unless they are the ones due."""
    if due is None:
        raise IllegalMove("no-roll-due")
    if len(dice) != len(due.dice):
        raise IllegalMove("roll-players", players=len(due.dice))
    for player, faces in enumerate(dice):
        if len(faces) != due.dice[player]:
            raise IllegalMove("roll-size", player=player, due=due.dice[player], rolled=len(faces))
        check_faces(faces, sides)
    return due.purpose


def check_faces(faces: Iterable[int], sides: int) -> None:
    for face in faces:
        if type(face) is not int or not 1 <= face <= sides:
            raise IllegalMove("no-such-face", sides=sides)
