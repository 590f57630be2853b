"""From what the engine tells a player to what the network needs, by playing the moves again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from dudo.arrays import rounds, transition
from dudo.arrays.position import CHOICE, ROLL, Floats
from dudo.bots.master import calls, clues, habits
from dudo.bots.master.clues import PositionWithClues
from dudo.bots.master.sizes import MOST_DICE, width
from dudo.core.events import Faces, Played
from dudo.engine.moves import Bid, Move, Pass, Reroll
from dudo.engine.rules import Rules
from dudo.engine.state import Showdown
from dudo.engine.view import View

REMEMBERED = 60
"""Older showdowns have faded to almost nothing."""

Cups = Mapping[int, Faces]
"""The hidden dice of those players whose dice are known, as they lie after the last move."""


@dataclass(frozen=True, slots=True)
class Line:
    """A round as far as it has come. Its position holds only what everyone sees."""

    position: PositionWithClues
    moves: tuple[Played, ...] = ()

    def after(self, move: Move) -> "Line":
        """Once the player on turn has made a move that does not end the round."""
        position, played = self.position.copy(), Played(int(self.position.turn), move)
        _play(position, played, {})
        calls.ask(position, position.turn)
        return Line(position, (*self.moves, played))


def opening_of(rules: Rules, view: View) -> Line:
    """The round of a view, before its first move."""
    assert view.turn is not None
    starter = view.moves[0].player if view.moves else view.turn
    position = _undealt(rules, view.order, view.stakes, starter)
    position.blind[list(view.blind)] = 1
    if view.phase == "choice":
        position.phase = CHOICE
    else:
        rounds.await_deal(position, view.palifico)
        transition.end_roll(position)
    calls.ask(position, starter)
    return Line(position)


def line_of(rules: Rules, view: View) -> Line:
    """The round of a view, as it is put to the view's player."""
    assert view.player is not None
    position = opening_of(rules, view).position
    for played in view.moves:
        _play(position, played, {})
    position.blind[view.player] |= view.dice is None and view.phase != "choice"
    calls.ask(position, view.player)
    return Line(position, view.moves)


def remembered(
    rules: Rules, order: tuple[int, ...], showdowns: Sequence[Showdown]
) -> list[tuple[Showdown, Floats]]:
    """The latest showdowns, each with its tallies of every player's habits."""
    found = []
    for index in range(max(len(showdowns) - REMEMBERED, 0), len(showdowns)):
        showdown, changes = showdowns[index], showdowns[index - 1].stake_changes if index else ()
        if sum(map(len, showdown.dice)) <= MOST_DICE:
            found.append((showdown, _tallied(rules, order, changes, showdown)))
    return found


@lru_cache(maxsize=4096)
def _tallied(
    rules: Rules, order: tuple[int, ...], changes: tuple[int, ...], showdown: Showdown
) -> Floats:
    """`changes` are those of the showdown before, and tell who was blind."""
    tallies = habits.blank_tallies(len(order))
    counts = tuple(map(len, showdown.dice))
    position = _undealt(rules, order, showdown.lives or counts, showdown.moves[0].player)
    position.changes[: len(changes)] = changes
    rounds.find_blind(position)
    rounds.await_deal(position, showdown.palifico)
    cups = _last_cups(showdown)
    _roll(position, cups)

    for played in showdown.moves:
        match played.move:
            case Bid(show=(_, *_)) | Reroll():
                habits.forget_round(tallies, played.player)
            case Bid(quantity, face):
                habits.note_bid(position, tallies, quantity, face)
            case Pass():
                habits.note_pass(position, tallies)
        _play(position, played, cups)
    if showdown.call == "doubt":
        habits.note_doubt(position, tallies)
    return tallies


def _last_cups(showdown: Showdown) -> Cups:
    cups = dict(enumerate(showdown.dice))
    for played in showdown.moves:
        if isinstance(played.move, Bid):
            cups[played.player] = cups[played.player][len(played.move.show) :]
    return cups


def _undealt(
    rules: Rules, order: tuple[int, ...], stakes: tuple[int, ...], starter: int
) -> PositionWithClues:
    faces = width(rules.sides)
    blank = clues.blank_clues(len(order), faces)
    position = PositionWithClues.seated(rules, order, most_sides=faces, **blank)
    position.stakes[:] = stakes
    rounds.clear_round(position, starter)
    return position


def _roll(position: PositionWithClues, cups: Cups) -> None:
    """The last dice do for earlier ones too, since what came before a roll is forgotten."""
    for player, cup in cups.items():
        if position.to_roll[player]:
            for face in cup:
                transition.land(position, player, face)
    transition.end_roll(position)


def _play(position: PositionWithClues, played: Played, cups: Cups) -> None:
    match played.move:
        case Bid(quantity, face, show):
            clues.note_bid(position, quantity, face)
            transition.bid(position, quantity, face)
            if show:
                transition.show(position, np.bincount(show, minlength=position.sides + 1))
        case Pass():
            transition.pass_turn(position)
        case Reroll():
            transition.reroll(position)
    if position.phase == ROLL:
        clues.forget_cup(position, played.player)
        _roll(position, cups)
