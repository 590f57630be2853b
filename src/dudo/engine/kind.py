"""Dudo's rules as shared code sees them."""

from random import Random
from typing import get_args

from dudo.core.events import Roll, name_of
from dudo.core.kind import KindOf, Status
from dudo.engine import refusals, seating, transition, view
from dudo.engine.moves import Move
from dudo.engine.rules import RULEBOOK
from dudo.engine.state import State


class _Dudo:
    def __init__(self) -> None:
        self.format, self.rulebook = "dudo-game", RULEBOOK
        self.moves = {name_of(move): move for move in get_args(Move)}

    new = staticmethod(seating.new_game)
    apply = staticmethod(transition.apply)
    interjectors = staticmethod(refusals.interjectors)
    public = staticmethod(view.public)
    own = staticmethod(view.own)
    view = staticmethod(view.view)
    unseen = staticmethod(State.unseen)

    def draw(self, state: State, source: Random) -> Roll | None:
        if state.due is None:
            return None
        sides, draw = state.rules.sides, source.randrange
        return Roll(tuple([tuple([draw(sides) + 1 for _ in range(due)]) for due in state.due.dice]))

    def status(self, state: State) -> Status:
        return Status(
            state.step,
            state.public,
            state.turn,
            state.rounds_dealt,
            state.rounds_ended,
            state.last,
            state.places,
            state.winner,
        )


DUDO: KindOf[State] = _Dudo()
