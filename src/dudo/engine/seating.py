"""The start of a game: who sits where, and who opens."""

from collections import Counter

from dudo.engine.errors import RulesError
from dudo.engine.moves import Dice
from dudo.engine.rules import Rules
from dudo.engine.state import Round, Standings, State

MIN_PLAYERS = 2
MAX_PLAYERS = 1000


def new_game(rules: Rules, players: int) -> State:
    """A game that waits for its first roll."""
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise RulesError(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
    order = tuple(range(players))
    standings = Standings.of((rules.dice,) * players, order)
    state = State(rules, "roll", order, standings, Round.undealt(0, players))
    if rules.seating == "roll":
        state.await_roll("seats", set(order))
    else:
        _find_starter(state)
    return state


def roll_for_seats(state: State, dice: Dice) -> None:
    state.draws += (dice,)
    state.seating_draws += 1
    # Comparing all of a player's rolls in turn makes a roll-off order only its own tie.
    rolls = list(zip(*state.draws, strict=True))
    alike = Counter(rolls)
    if tied := {player for player, own in enumerate(rolls) if alike[own] > 1}:
        state.await_roll("seats", tied)
        return
    state.order = tuple(sorted(state.order, key=rolls.__getitem__))
    state.standings = Standings.of(state.standings.counts, state.order)
    _find_starter(state)


def roll_for_starter(state: State, dice: Dice) -> None:
    state.draws += (dice,)
    highest = max(dice)
    leaders = {player for player, faces in enumerate(dice) if faces == highest}
    if len(leaders) > 1:
        state.await_roll("starter", leaders)
    else:
        _start_with(state, leaders.pop())


def _find_starter(state: State) -> None:
    if state.rules.first_player == "highest-roll":
        state.await_roll("starter", set(state.order))
    else:
        _start_with(state, state.order[0])


def _start_with(state: State, starter: int) -> None:
    state.round.turn = starter
    state.await_deal()
