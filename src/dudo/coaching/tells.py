"""Habits that a rival could read, from a player's moves in any number of games."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from dudo import kinds
from dudo.coaching.judging import Choice, judge_of
from dudo.core.shares import interval

FEWEST_CASES = 10

Habits = Mapping[str, tuple[int, int]]
"""By habit: how often it showed, and how often it could have."""


@dataclass(frozen=True, slots=True)
class Tell:
    """The catalogs word it as `tell-HABIT.SIDE`."""

    habit: str
    side: Literal["seldom", "often"]
    times: int
    cases: int


def habits_in(choices: Iterable[Choice]) -> Habits:
    shown = (
        judge_of(choice.record).habits(choice.record.rules, choice.view, choice.played.move)
        for choice in choices
    )
    return summed({habit: (int(did), 1) for habit, did in each.items()} for each in shown)


def summed(many: Iterable[Habits]) -> Habits:
    found: dict[str, tuple[int, int]] = {}
    for habits in many:
        for habit, (times, cases) in habits.items():
            had = found.get(habit, (0, 0))
            found[habit] = had[0] + times, had[1] + cases
    return found


def tells_of(habits: Habits) -> list[Tell]:
    """Those that are beyond sound play with 95% confidence, the plainest first."""
    gaps: dict[Tell, float] = {}
    for habit, (least, most) in _sound_shares().items():
        times, cases = habits.get(habit, (0, 0))
        if cases >= FEWEST_CASES:
            low, high = interval(times, cases)
            gaps[Tell(habit, "seldom", times, cases)] = least - high
            gaps[Tell(habit, "often", times, cases)] = low - most
    return sorted((tell for tell in gaps if gaps[tell] > 0), key=gaps.__getitem__, reverse=True)


def _sound_shares() -> dict[str, tuple[float, float]]:
    judges = (kinds.coach_of(kinds.named(game)).judge for game in kinds.GAMES)
    return {name: pair for judge in judges if judge for name, pair in judge.sound_shares.items()}
