"""The rounds and tallies of a review of Dudo, in the terminal."""

from dudo.cli.output.console import say
from dudo.cli.output.narration import print_record
from dudo.cli.output.reviewing import note_on, print_tallies, remarks_on
from dudo.core.records import Record
from dudo.review.game import Decision, Review
from dudo.words.catalog import Words
from dudo.words.judgement import Remarks

_TALLIED = "claims", "bluffs", "caught", "doubts", "right_doubts", "bad_doubts", "missed_doubts"


def print_review(words: Words, record: Record[object], review: Review) -> None:
    remarks = remarks_on(words, record)
    decisions = (decision for round_ in review.rounds for decision in round_.decisions)
    say(words("review-legend"))
    print_record(record, words, {each.event: _note(each, words, remarks) for each in decisions})
    headings = {figure: words(f"tally-{figure}") for figure in _TALLIED}
    print_tallies(headings, review.players, review.order, review.tallies)


def _note(decision: Decision, words: Words, remarks: Remarks) -> str:
    chance = "" if decision.chance is None else words.percent(decision.chance)
    marks = (words(f"mark-{mark}") for mark in decision.marks)
    return ", ".join(filter(None, [chance, *marks, note_on(words, remarks, decision)]))
