"""The rounds and tallies of a hand game's review, in the terminal."""

from collections.abc import Iterator
from typing import cast

from dudo.cli.output.console import say
from dudo.cli.output.narration import print_record
from dudo.cli.output.reviewing import note_on, print_tallies, remarks_on
from dudo.core.records import Record
from dudo.hands.engine.moves import Doubt
from dudo.hands.engine.rules import Rules
from dudo.hands.review.game import Decision, Review
from dudo.words.catalog import Words
from dudo.words.hands.notation import Notation
from dudo.words.judgement import Remarks

_OF_CLAIMS = ("claims", "bluffs", "forced_lies", "caught")
_OF_ANSWERS = ("doubts", "right_doubts", "bad_doubts", "missed_doubts")


def print_review(words: Words, record: Record[object], review: Review) -> None:
    notation, remarks = Notation(words, cast(Rules, record.rules)), remarks_on(words, record)
    decisions = (decision for round_ in review.rounds for decision in round_.decisions)
    say(words("hand-review-legend"))
    print_record(record, words, {each.event: _note(each, notation, remarks) for each in decisions})
    of_holding = (*_OF_CLAIMS, "poor_rerolls") if notation.ladder.rerolls else _OF_CLAIMS
    for figures in (of_holding, _OF_ANSWERS):  # One table would be too wide.
        headings = {figure: words(f"hand-tally-{figure}") for figure in figures}
        print_tallies(headings, review.players, review.order, review.tallies)


def _note(decision: Decision, notation: Notation, remarks: Remarks) -> str:
    words = notation.words
    marks = (words(f"mark-{mark}") for mark in decision.marks)
    parts = [*_chance(decision, notation), *marks, note_on(words, remarks, decision)]
    return ", ".join(filter(None, parts))


def _chance(decision: Decision, notation: Notation) -> Iterator[str]:
    if decision.chance is None:
        return
    words, chance = notation.words, notation.words.percent(decision.chance)
    if decision.aim:
        yield words("hand-review-aim", chance=chance, hand=notation.short_hand(decision.aim))
    else:
        is_doubt = decision.move.move == Doubt()
        yield words("hand-review-doubt" if is_doubt else "hand-review-pass", chance=chance)
