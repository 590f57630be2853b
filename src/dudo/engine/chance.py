"""Drawing the dice that a game waits for."""

from random import Random

from dudo.engine.moves import Roll
from dudo.engine.state import State
from dudo.engine.transition import apply


def draw_roll(state: State, source: Random) -> Roll:
    assert state.due is not None
    sides, draw = state.rules.sides, source.randrange
    return Roll(tuple([tuple([draw(sides) + 1 for _ in range(due)]) for due in state.due.dice]))


def roll_while_due(state: State, source: Random) -> tuple[State, list[Roll]]:
    """The state once no roll is due, and the rolls that led there."""
    rolls = []
    while state.due:
        rolls.append(draw_roll(state, source))
        state = apply(state, rolls[-1])
    return state, rolls
