"""Dudo's rules as shared code sees them."""

from random import Random
from typing import get_args

from dudo.core.events import Roll, name_of
from dudo.core.kind import KindOf, Status
from dudo.core.rolls import drawn
from dudo.engine import refusals, seating, showdown, transition, view
from dudo.engine.moves import Bid, Move, Pass
from dudo.engine.rules import RULEBOOK
from dudo.engine.state import State, first_stake


class _Dudo:
    def __init__(self) -> None:
        self.format, self.rulebook = "dudo-game", RULEBOOK
        self.moves = {name_of(move): move for move in get_args(Move)}

    new = staticmethod(seating.new_game)
    first_stake = staticmethod(first_stake)
    apply = staticmethod(transition.apply)
    interjectors = staticmethod(refusals.interjectors)
    public = staticmethod(view.public)
    own = staticmethod(view.own)
    view = staticmethod(view.view)
    unseen = staticmethod(State.unseen)

    def draw(self, state: State, source: Random) -> Roll | None:
        return drawn(state.due, state.rules.sides, source)

    def stakes(self, state: State) -> tuple[int, ...]:
        return state.standings.stakes

    def claim(self, state: State) -> int | None:
        moves, claiming = state.round.moves, Bid if state.round.paso is None else Pass
        for index in reversed(range(len(moves))):
            if isinstance(moves[index].move, claiming):
                # Each move takes a step, so the next round's ids are all higher.
                return state.dealt_at + index
        return None

    def claim_held(self, state: State) -> bool | None:
        last = state.last
        if last is None:
            return None
        if last.paso is None:
            return last.count >= last.bid.quantity
        # Calza goes past a paso, to the bid before it.
        return None if last.call == "calza" else last.verdict == "paso-true"

    def owing(self, state: State) -> list[int]:
        return showdown.owing(state.rules, state.last.stake_changes) if state.last else []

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
