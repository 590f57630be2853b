"""Playing moves out to the end of the round.

No dice are dealt. Each line of play carries the chance of every cup, so a call is worked out
exactly, and counted by its chance. Only the rarer raises are drawn by lot.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dudo.bots.master import calls
from dudo.bots.master.beliefs import SLIPS, beliefs
from dudo.bots.master.calls import CALZA, DOUBT
from dudo.bots.master.cups import Cups, cups_of
from dudo.bots.master.policy import Choice, Plan
from dudo.bots.master.replay import Line, line_of
from dudo.engine.moves import Bid, Calza, Doubt, Move, Reroll
from dudo.engine.rules import Rules
from dudo.engine.state import Showdown
from dudo.engine.view import View
from dudo.review.judge.rivals import Rivals
from dudo.review.judge.showdowns import Figures, Showdowns

GRAIN = 0.1
"""A line of play that is at least this likely is always followed, and a rarer one by lot."""
MOST_CUPS = 504
FARTHEST = 12
"""Moves ahead. Rounds seldom go on so long."""


class _Branch(NamedTuple):
    line: Line
    cups: Sequence[Cups]
    chance: float


class _Fork(NamedTuple):
    """The moves that carry a branch on. `joint` is by choice and cup."""

    branch: _Branch
    choices: Sequence[Choice]
    joint: NDArray[np.float64]
    chances: NDArray[np.float64]


class Forecast:
    def __init__(self, rules: Rules, view: View, showdowns: Sequence[Showdown], seed: int) -> None:
        assert view.player is not None
        self._me, self._seed = view.player, f"{seed} {view.step}"
        self._rivals = Rivals(rules, view, showdowns)
        cups = beliefs(self._rivals.plans, rules, view, SLIPS, MOST_CUPS)
        if view.dice:
            own = np.bincount(view.dice, minlength=rules.sides + 1)[:, None]
            cups[self._me] = Cups(own, np.ones(1))
        self._now = _Branch(line_of(rules, view), cups, 1.0)
        position = self._now.line.position
        self._showdowns = Showdowns(position, self._me)
        self._usual = 1 / position.alive
        """The loss and the risk of a line that is not followed."""

    def of(self, moves: Sequence[Move | None]) -> Figures:
        """By move: the loss, the risk, and the risk at once. Each has lots of its own."""
        figures = np.zeros((len(moves), 3))
        open_: dict[int, list[_Branch]] = {}
        for index, move in enumerate(moves):
            if isinstance(move, Doubt | Calza):
                line, cups, _ = self._now
                call = DOUBT if isinstance(move, Doubt) else CALZA
                figures[index] = self._showdowns.of(line.position, call, self._me, cups)[[0, 1, 1]]
            else:
                figures[index, :2] = self._usual
                open_[index] = [_after(self._now, move)]
        lots = {index: Random(self._seed) for index in open_}
        for depth in range(FARTHEST):
            lines = [branch.line for branches in open_.values() for branch in branches]
            plans = iter(self._rivals.plans(lines))
            for index, branches in open_.items():
                forks = []
                for branch in branches:
                    ended, called, fork = self._answer(branch, next(plans))
                    figures[index, :2] += called - ended * self._usual
                    if not depth:
                        figures[index, 2] = called[1]
                    forks.append(fork)
                open_[index] = list(_followed(forks, lots[index]))
            open_ = {index: branches for index, branches in open_.items() if branches}
        figures[:, 1] = figures[:, 1].clip(figures[:, 2], 1)
        return figures

    def _answer(self, branch: _Branch, plan: Plan) -> tuple[float, Figures, _Fork]:
        """The chance that the player on turn calls, what that brings, and what else they may do."""
        position, cups = branch.line.position, list(branch.cups)
        counts, chances = cups[position.turn]
        joint = plan.chances(counts) * (chances * branch.chance)
        likely = joint.sum(axis=1)
        ended, called = 0.0, np.zeros(2)
        for row, choice in enumerate(plan.choices):
            if choice.call in (DOUBT, CALZA) and likely[row]:
                cups[position.turn] = Cups(counts, joint[row])
                called += self._showdowns.of(position, choice.call, position.turn, cups)
                ended += likely[row]
                likely[row] = 0
        return ended, called, _Fork(branch, plan.choices, joint, likely)


def _followed(forks: Sequence[_Fork], lots: Random) -> Iterator[_Branch]:
    """Every likely move, and of the rest an even sample, each of which stands for a `GRAIN`."""
    due = lots.random() * GRAIN
    for branch, choices, joint, chances in forks:
        position = branch.line.position
        for row, chance in enumerate(chances.tolist()):
            if chance < GRAIN:
                due -= chance
                if due >= 0:
                    continue
                due += GRAIN
            cups, counts = list(branch.cups), branch.cups[position.turn].counts
            cups[position.turn] = Cups(counts, joint[row] / chance)
            move = choices[row].move(_drawn(counts, joint[row], lots, choices[row]), position.wild)
            yield _after(_Branch(branch.line, cups, max(chance, GRAIN)), move)


def _drawn(
    counts: NDArray[np.int64], chances: NDArray[np.float64], lots: Random, choice: Choice
) -> tuple[int, ...]:
    """A cup to show dice from. No other move depends on which it is."""
    if not choice.shows:
        return ()
    [cup] = lots.choices(range(len(chances)), chances.tolist())
    return tuple(np.arange(len(counts)).repeat(counts[:, cup]).tolist())


def _after(branch: _Branch, move: Move | None) -> _Branch:
    line, cups, chance = branch
    if move is None:
        position = line.position.copy()
        calls.ask(position, position.turn)
        return _Branch(Line(position, line.moves), cups, chance)
    player, after = line.position.turn, line.after(move)
    if isinstance(move, Reroll) or (isinstance(move, Bid) and move.show):
        cups = list(cups)
        cups[player] = cups_of(after.position.sides, int(after.position.hidden[player]), MOST_CUPS)
    return _Branch(after, cups, chance)
