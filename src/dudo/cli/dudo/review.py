"""A review of Dudo in the terminal."""

from dataclasses import fields

from dudo.cli.output.console import say
from dudo.cli.output.narration import print_record
from dudo.cli.output.reviewing import print_chart, print_tallies
from dudo.core.records import read_record
from dudo.engine.kind import DUDO
from dudo.review.game import Decision, Tally, review
from dudo.words.catalog import Words


def print_review(words: Words, record: object) -> None:
    reviewed = review(record)
    decisions = (decision for round_ in reviewed.rounds for decision in round_.decisions)
    notes = {decision.event: _note(decision, words) for decision in decisions}
    say(words("review-legend"))
    print_record(read_record(DUDO, record), words, notes)
    title = words("review-chart.lives" if reviewed.lives else "review-chart")
    print_chart(title, reviewed.players, reviewed.order, reviewed.lives or reviewed.counts)
    headings = {figure.name: words(f"tally-{figure.name}") for figure in fields(Tally)}
    print_tallies(headings, reviewed.players, reviewed.order, reviewed.tallies)


def _note(decision: Decision, words: Words) -> str:
    chance = [] if decision.chance is None else [words.percent(decision.chance)]
    return ", ".join([*chance, *(words(f"mark-{mark}") for mark in decision.marks)])
