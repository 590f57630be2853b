"""The work of judging. It is done in another process, from a game's log."""

import time
import zlib
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

import msgspec

from dudo import kinds
from dudo.coaching import judging, puzzles
from dudo.coaching.judging import Judgements
from dudo.coaching.tells import habits_in
from dudo.core.judgement import worst_mistake
from dudo.core.records import RecordJson
from dudo.core.writing import to_json
from dudo.server.refusal import Refusal
from dudo.server.reviews.protocol import JudgedAnswer, LookedBack, PuzzleAnswer
from dudo.server.table.records import Entries, WholeGame, game_in, record_and_status

STRETCH = 0.3
"""Seconds of work, after which another game gets its turn."""
MISTAKES_KEPT = 3
MOST_LOOKED_AT = 8
"""Of one player's moves in one round, the last."""


class Report(msgspec.Struct):
    """One player's game. This is stored."""

    accuracy: int | None
    habits: dict[str, tuple[int, int]]
    mistakes: list[int]
    """The events of their costliest moves."""


class Judged(NamedTuple):
    rounds: int
    answer: bytes
    """A compressed `JudgedAnswer`."""
    reports: str | None
    """By player, once the game is over."""


class Stretch(NamedTuple):
    judgements: Judgements
    progress: float
    judged: Judged | None = None


def reviewable(whole: WholeGame) -> RecordJson:
    """As much of a game as a review may show."""
    game = whole.record
    if kinds.is_scorepad(game.kind.format):
        raise Refusal("no-review")
    record, status = record_and_status(game)
    if kinds.coach_of(game.kind).waits_for_the_end and not status.is_over:
        raise Refusal("no-review-yet")
    return record


def judge_on(entries: Entries, so_far: Judgements) -> Stretch:
    data = reviewable(game_in(entries))
    choices, judgements = judging.to_judge(judging.read(data)), dict(so_far)
    ends = time.process_time() + STRETCH
    for choice in choices[len(judgements) :]:
        judgements[choice.event] = choice.judged()
        if time.process_time() > ends and len(judgements) < len(choices):
            return Stretch(judgements, len(judgements) / len(choices))
    review = judging.judged_review(data, judgements)
    answer = zlib.compress(msgspec.json.encode(JudgedAnswer(1, to_json(review))))
    reports = None
    if review.winner is not None:
        accuracies = [tally.accuracy for tally in review.tallies]
        reports = msgspec.json.encode(_reports(choices, judgements, accuracies)).decode()
    return Stretch(judgements, 1, Judged(len(review.rounds), answer, reports))


def puzzle_at(entries: Entries, event: int) -> PuzzleAnswer:
    choices = judging.to_judge(judging.read(reviewable(game_in(entries))))
    found = (puzzles.from_mistake(choice) for choice in choices if choice.event == event)
    if puzzle := next(found, None):
        return PuzzleAnswer(puzzle)
    raise Refusal("no-such-puzzle")


def look_back(entries: Entries, player: int, round_: int, seated_at: int) -> LookedBack:
    """Someone who took the seat at the step `seated_at` may not know the dice from before."""
    record = game_in(entries).record
    every = takewhile(lambda each: len(each.showdowns) < round_, judging.choices_in(record))
    made = [each for each in every if len(each.showdowns) == round_ - 1]
    own = [each for each in made if each.played.player == player and made[0].event > seated_at]
    return LookedBack(to_json(worst_mistake(each.judged() for each in own[-MOST_LOOKED_AT:])))


def _reports(
    choices: list[judging.Choice], judgements: Judgements, accuracies: Sequence[int | None]
) -> list[Report]:
    return [
        Report(
            accuracy,
            dict(habits_in(each for each in choices if each.played.player == player)),
            [each.event for each in judging.costliest(choices, judgements, player)[:MISTAKES_KEPT]],
        )
        for player, accuracy in enumerate(accuracies)
    ]
