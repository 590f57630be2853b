"""The start of a game."""

from dudo.core import opening
from dudo.core.seating import check_players
from dudo.engine.rules import Rules
from dudo.engine.state import Round, Standings, State, first_stake


def new_game(rules: Rules, players: int) -> State:
    """A game that waits for its first roll."""
    check_players(players)
    order = tuple(range(players))
    standings = Standings.of(rules, (first_stake(rules),) * players, order)
    state = State(rules, "roll", order, standings, Round.undealt(0, players), (None,) * players)
    opening.begin(state)
    return state
