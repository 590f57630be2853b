"""The start of a game."""

from dudo.core import opening
from dudo.core.stakes import starting_stakes
from dudo.engine.rules import Rules
from dudo.engine.state import Round, Standings, State, first_stake


def new_game(rules: Rules, players: int, stakes: object = None) -> State:
    """A game that waits for its first roll."""
    held = starting_stakes(stakes, first_stake(rules), players)
    order = tuple(range(players))
    standings = Standings.of(rules, held, order)
    state = State(rules, "roll", order, standings, Round.undealt(0, players), (None,) * players)
    opening.begin(state)
    return state
