"""Moving any game along: its rolls, and whom to ask for the next move."""

from random import Random
from typing import TypeVar

from dudo.core.events import Roll
from dudo.core.kind import Kind, KindOf

S = TypeVar("S")


def roll_while_due(kind: KindOf[S], state: S, source: Random) -> tuple[S, list[Roll]]:
    """The state once no roll is due, and the rolls that led there."""
    rolls = []
    while roll := kind.draw(state, source):
        rolls.append(roll)
        state = kind.apply(state, roll)
    return state, rolls


def in_order_of_asking(kind: Kind, state: object, source: Random) -> list[int]:
    """Before every move: those who may act out of turn, drawn by lot, then the player on turn."""
    offered, turn = kind.interjectors(state), kind.status(state).turn
    assert turn is not None
    source.shuffle(offered)
    return [*offered, turn]
