"""Judging the moves of a recorded game."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from dudo import kinds
from dudo.core.coach import Judge
from dudo.core.events import Played, Roll
from dudo.core.grades import Grade
from dudo.core.judgement import Judgement, Weighing, fields_of
from dudo.core.records import Record, read_record
from dudo.core.views import AnyShowdown, AnyView

MOST_MOVES = 1000

Judgements = Mapping[int, Judgement]
"""By the index of the move in its record."""


class Choice(NamedTuple):
    """A move, with all that its player knew."""

    event: int
    played: Played
    record: Record[object]
    state: object
    showdowns: tuple[AnyShowdown, ...]

    @property
    def view(self) -> AnyView:
        return self.record.kind.view(self.state, self.played.player)

    def weighed(self, seed: int = 0) -> Weighing | None:
        known = self.record.rules, self.view, self.showdowns
        return judge_of(self.record).weigh(*known, self.played.move, seed)

    def judged(self) -> Judgement:
        return Judgement.of(self.weighed())


def read(data: object) -> Record[object]:
    return read_record(kinds.of_record(data), data)


def judge_of(record: Record[object]) -> Judge:
    judge = kinds.coach_of(record.kind).judge
    assert judge is not None
    return judge


def choices_in(record: Record[object]) -> Iterator[Choice]:
    before, showdowns = record.start, tuple[AnyShowdown, ...]()
    for index, (event, after) in enumerate(record.replay()):
        if isinstance(event, Played):
            yield Choice(index, event, record, before, showdowns)
            status = record.kind.status(after)
            if status.last and status.rounds_ended > len(showdowns):
                showdowns += (status.last,)
        before = after


def is_too_large(record: Record[object]) -> bool:
    judge = kinds.coach_of(record.kind).judge
    if judge is None or not judge.can_judge(record.rules, len(record.players)):
        return True
    return sum(isinstance(event, Played) for event, _ in record.replay()) > MOST_MOVES


def to_judge(record: Record[object]) -> list[Choice]:
    return [] if is_too_large(record) else list(choices_in(record))


def plain_review(data: object, judgements: Mapping[int, Judgement] = {}) -> Any:
    record = read(data)
    review = kinds.coach_of(record.kind).review(data, judgements)
    return replace(review, too_large=is_too_large(record))


def judged_review(data: object, judgements: Judgements) -> Any:
    """`judgements` are of what there is `to_judge`: all of it, or all of one player's."""
    review = plain_review(data, judgements)
    if review.too_large:
        return review
    graded = zip(review.tallies, _grades(read(data), judgements), strict=True)
    return replace(review, tallies=tuple(replace(each, **fields_of(own)) for each, own in graded))


def costliest(choices: list[Choice], judgements: Judgements, player: int | None) -> list[Choice]:
    """The moves that had a clearly better one: this player's, or everybody's."""
    costly = (each for each in choices if judgements[each.event].contrast)
    own = [each for each in costly if player in (None, each.played.player)]
    return sorted(own, key=lambda each: -(judgements[each.event].cost or 0))


def _grades(record: Record[object], judgements: Judgements) -> list[Grade]:
    costs, rolls = defaultdict[int, list[float]](list), defaultdict[int, list[float]](list)
    before, luck = record.start, judge_of(record).luck
    for index, (event, after) in enumerate(record.replay()):
        if isinstance(event, Roll):
            for player, share in luck(before, after).items():
                rolls[player].append(share)
        elif (cost := judgements.get(index, Judgement()).cost) is not None:
            costs[event.player].append(cost)
        before = after
    return [Grade.of(costs[player], rolls[player]) for player in range(len(record.players))]
