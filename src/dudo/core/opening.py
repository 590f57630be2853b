"""The start of any game: the rolls for seats, and for who goes first. All of them are public."""

from collections import Counter
from collections.abc import Sequence
from typing import Protocol

from dudo.core.events import Dice


class _Rules(Protocol):
    @property
    def seating(self) -> str: ...
    @property
    def first_player(self) -> str: ...


class Opening(Protocol):
    """A game's state, as far as its start goes."""

    order: tuple[int, ...]
    draws: tuple[Dice, ...]
    seating_draws: int

    @property
    def rules(self) -> _Rules: ...
    def publish(self) -> None: ...
    def await_roll(self, purpose: str, rollers: set[int]) -> None: ...
    def start_with(self, starter: int) -> None:
        """The seats are settled, and this player opens the first round."""


def begin(state: Opening) -> None:
    if state.rules.seating == "roll":
        state.await_roll("seats", set(state.order))
    else:
        _find_starter(state)


def take_draw(state: Opening, purpose: str, dice: Dice) -> None:
    state.draws += (dice,)
    state.publish()
    if purpose == "seats":
        _roll_for_seats(state)
    else:
        _roll_for_starter(state, dice)


def _roll_for_seats(state: Opening) -> None:
    state.seating_draws += 1
    order, tied = _seats_by(state.draws)
    if tied:
        state.await_roll("seats", tied)
    else:
        state.order = order
        _find_starter(state)


def _seats_by(draws: Sequence[Dice]) -> tuple[tuple[int, ...], set[int]]:
    """The players from the lowest roll up, and those who are tied and have to roll again."""
    # Comparing all of a player's rolls in turn makes a roll-off order only its own tie.
    rolls = list(zip(*draws, strict=True))
    alike = Counter(rolls)
    tied = {player for player, own in enumerate(rolls) if alike[own] > 1}
    return tuple(sorted(range(len(rolls)), key=rolls.__getitem__)), tied


def _find_starter(state: Opening) -> None:
    if state.rules.first_player == "highest-roll":
        state.await_roll("starter", set(state.order))
    else:
        state.start_with(state.order[0])


def _roll_for_starter(state: Opening, dice: Dice) -> None:
    highest = max(dice)
    leaders = {player for player, faces in enumerate(dice) if faces == highest}
    if len(leaders) > 1:
        state.await_roll("starter", leaders)
    else:
        state.start_with(leaders.pop())
