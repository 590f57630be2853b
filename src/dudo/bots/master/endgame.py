"""Rounds of two players that are small enough for the solver."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from dudo.arrays.counting import PASO_DICE
from dudo.arrays.position import Floats, Ints
from dudo.bots.master import books
from dudo.bots.master.policy import Choice, Plan
from dudo.core.events import Played
from dudo.engine.rules import Rules
from dudo.engine.state import first_stake
from dudo.engine.view import View
from dudo.solver.duel import Score
from dudo.solver.size import size_of
from dudo.solver.tree import spots_of
from dudo.solver.whole_game import RoundOfGame

ON_THE_SPOT = 150_000
"""The size of a round that is solved when it comes, within about a second, if no book ships."""
MOST_BIDS = 20


class Endgame:
    def __init__(self, duel: RoundOfGame, book: books.Book) -> None:
        self._book, self._spots = book, spots_of(duel)
        self._first_pages = books.first_pages(self._spots)
        faces = duel.rules.sides + 1
        self._hands = [
            np.array([np.bincount(hand, minlength=faces) for hand in duel.hands(player)])
            for player in (0, 1)
        ]

    def plan(self, moves: Sequence[Played], otherwise: Plan) -> Plan:
        """`otherwise` plays for a seat that somebody else has taken off the book's path."""
        spot, sequence = self._spots[0], 0
        for played in moves:
            _, spot, run = next(each for each in spot.raises if each.bid == played.move)
            sequence += run.start
        rows = self._book.read(self._first_pages[spot] + sequence)
        if rows is None:
            return otherwise
        choices = [Choice.of(move) for move in spot.moves]
        return _BookPlan(choices, rows, self._hands[spot.player], otherwise)


class _BookPlan:
    def __init__(
        self, choices: list[Choice], rows: NDArray[np.uint8], hands: Ints, otherwise: Plan
    ) -> None:
        self.choices, self._rows, self._hands, self._otherwise = choices, rows, hands, otherwise

    def chances(self, counts: Ints) -> Floats:
        hands = (self._hands[..., None] == counts).all(axis=1).argmax(axis=0)
        weights = self._rows[:, hands].astype(np.float32)
        if (astray := ~weights.any(axis=0)).any():
            rows = np.array([[self.choices.index(choice)] for choice in self._otherwise.choices])
            weights[rows, astray] = self._otherwise.chances(counts[:, astray])
        weights /= weights.sum(axis=0)
        return weights


def of(rules: Rules, view: View) -> Endgame | None:
    assert view.turn is not None
    left = [player for player, dice in enumerate(view.counts) if dice]
    sightless = view.blind or (view.player in left and view.dice is None)
    if len(left) > 2 or view.phase == "choice" or sightless:
        return None
    if left[0] != (view.moves[0].player if view.moves else view.turn):
        left.reverse()
    if rules.calza_limit == "half":
        over_half = 2 * sum(view.stakes) >= first_stake(rules) * len(view.counts)
        rules = replace(rules, calza_limit="none", calza=rules.calza if over_half else "off")
    return _endgame(rules, Score((view.stakes[left[0]], view.stakes[left[1]]), view.palifico))


def round_of(rules: Rules, score: Score) -> RoundOfGame | None:
    """The solver's round, unless it lacks some of the moves or is plainly too large."""
    duel = RoundOfGame(rules, score, {})
    may_show = rules.show_and_reroll and max(duel.dice) > 1
    may_pass = rules.passing == "paso" and PASO_DICE in duel.dice and not score.palifico
    faces = 1 if score.palifico and rules.palifico_face == "locked" else rules.sides
    if rules.reroll or may_show or may_pass or sum(duel.dice) * faces > MOST_BIDS:
        return None
    return duel


@lru_cache(maxsize=256)
def _endgame(rules: Rules, score: Score) -> Endgame | None:
    if duel := round_of(rules, score):
        return _titled(_Titled(books.title(duel), duel))
    return None


@dataclass(frozen=True)
class _Titled:
    title: str
    duel: RoundOfGame = field(compare=False)


@lru_cache(maxsize=64)
def _titled(round_: _Titled) -> Endgame | None:
    book = books.shipped(round_.title)
    if book is None and size_of(round_.duel) <= ON_THE_SPOT:
        book = books.write(round_.duel)
    return None if book is None else Endgame(round_.duel, book)
