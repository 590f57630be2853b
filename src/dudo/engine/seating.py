"""The start of a game: who sits where, and who opens."""

from dudo.core.events import Dice
from dudo.core.seating import check_players, highest_rollers, seats_by
from dudo.engine.rules import Rules
from dudo.engine.state import Round, Standings, State


def new_game(rules: Rules, players: int) -> State:
    """A game that waits for its first roll."""
    check_players(players)
    order = tuple(range(players))
    standings = Standings.of((rules.dice,) * players, order)
    state = State(rules, "roll", order, standings, Round.undealt(0, players), (None,) * players)
    if rules.seating == "roll":
        state.await_roll("seats", set(order))
    else:
        _find_starter(state)
    return state


def roll_for_seats(state: State, dice: Dice) -> None:
    _note_draw(state, dice)
    state.seating_draws += 1
    order, tied = seats_by(state.draws)
    if tied:
        state.await_roll("seats", tied)
        return
    state.order = order
    state.standings = Standings.of(state.standings.counts, order)
    _find_starter(state)


def roll_for_starter(state: State, dice: Dice) -> None:
    _note_draw(state, dice)
    leaders = highest_rollers(dice)
    if len(leaders) > 1:
        state.await_roll("starter", leaders)
    else:
        _start_with(state, leaders.pop())


def _note_draw(state: State, dice: Dice) -> None:
    state.draws += (dice,)
    state.publish()


def _find_starter(state: State) -> None:
    if state.rules.first_player == "highest-roll":
        state.await_roll("starter", set(state.order))
    else:
        _start_with(state, state.order[0])


def _start_with(state: State, starter: int) -> None:
    state.round.turn = starter
    state.await_deal()
