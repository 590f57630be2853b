"""Solving the rounds that may follow a round, as far as they are small enough."""

from collections.abc import Callable

from dudo.engine.state import first_stake
from dudo.solver.duel import Score
from dudo.solver.equilibrium import equilibrium
from dudo.solver.passes import Passes
from dudo.solver.size import size_of
from dudo.solver.whole_game import RoundOfGame

MOST_LATER = 200
SMALL, ALL_LATER = 10**5, 25 * 10**6
"""Sizes. With six sides, one die each is small, and both rounds of two dice against one fit."""
FINE, ROUGH = 1e-4, 5e-3
"""The exploitability to which small rounds and others are solved."""
MOST_SWEEPS = 50


def look_ahead(
    first: RoundOfGame, target: float, report: Callable[[float], object] = lambda share: None
) -> None:
    """Fill in `first.solved`.

    A Calza or a gift can bring a score back, so a round is solved again whenever its prizes move.
    """
    later = _later_rounds(first)
    solved = first.solved
    solved_for: dict[Score, list[float]] = {}
    for _ in range(MOST_SWEEPS):
        before = dict(solved)
        for done, each in enumerate(later):
            accuracy = max(target, FINE if size_of(each) <= SMALL else ROUGH)
            prizes = [each.prize(*ending) for ending in each.sequels]
            last = solved_for.get(each.score)
            if (
                last is None
                or max(abs(a - b) for a, b in zip(prizes, last, strict=True)) > accuracy
            ):
                solved[each.score] = equilibrium(Passes(each, accuracy), accuracy).value
                solved_for[each.score] = prizes
            report((done + 1) / len(later))
        if solved == before:
            break


def _later_rounds(first: RoundOfGame) -> list[RoundOfGame]:
    """The nearest that fit, and the furthest of them first."""
    most = max(first_stake(first.rules), *first.score.stakes) + 1
    met: set[Score] = set()
    found, room = [first], ALL_LATER
    for earlier in found:
        for score in (each for sequel in earlier.sequels.values() for each in sequel.scores):
            if score not in met and max(score.stakes) <= most and len(found) <= MOST_LATER:
                met.add(score)
                later = RoundOfGame(first.rules, score, first.solved)
                if size_of(later) <= room:
                    found.append(later)
                    room -= size_of(later)
    return found[:0:-1]
