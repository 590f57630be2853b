"""The rules of the hand games as shared code sees them."""

from random import Random
from typing import get_args

from dudo.core.events import Roll, name_of
from dudo.core.kind import KindOf, Status
from dudo.core.rolls import drawn
from dudo.hands.engine import showdown, transition, view
from dudo.hands.engine.ladder import SIDES
from dudo.hands.engine.moves import Move
from dudo.hands.engine.rules import RULEBOOK, Rules
from dudo.hands.engine.state import State


class _Hands:
    def __init__(self) -> None:
        self.format, self.rulebook = "dudo-hand-game", RULEBOOK
        self.moves = {name_of(move): move for move in get_args(Move)}

    new = staticmethod(transition.new_game)
    apply = staticmethod(transition.apply)
    owing = staticmethod(showdown.owing)
    public = staticmethod(view.public)
    own = staticmethod(view.own)
    view = staticmethod(view.view)
    unseen = staticmethod(State.unseen)

    def draw(self, state: State, source: Random) -> Roll | None:
        return drawn(state.due, SIDES, source)

    def first_stake(self, rules: Rules) -> int:
        return rules.lives

    def stakes(self, state: State) -> tuple[int, ...]:
        return state.lives

    def interjectors(self, state: State) -> list[int]:
        return []

    def claim(self, state: State) -> int | None:
        return state.round.claimed_at

    def claim_held(self, state: State) -> bool | None:
        last = state.last
        return last.verdict == "true" if last and last.call == "doubt" else None

    def status(self, state: State) -> Status:
        return Status(
            state.step,
            state.public,
            state.turn,
            state.rounds_begun,
            state.last.round if state.last else 0,
            state.last,
            state.places,
            state.winner,
        )


HANDS: KindOf[State] = _Hands()
