"""A review of a hand game in the terminal."""

from collections.abc import Iterator
from dataclasses import fields

from dudo.cli.output.console import say
from dudo.cli.output.narration import print_record
from dudo.cli.output.reviewing import print_chart, print_tallies
from dudo.core.records import read_record
from dudo.hands.engine.kind import HANDS
from dudo.hands.engine.moves import Doubt
from dudo.hands.review.game import Decision, Tally, review
from dudo.words.catalog import Words
from dudo.words.hands.notation import Notation

_OF_ANSWERS = ("doubts", "right_doubts", "bad_doubts", "missed_doubts")


def print_review(words: Words, record: object) -> None:
    reviewed, read = review(record), read_record(HANDS, record)
    notation = Notation(words, read.start.rules)
    decisions = (decision for round_ in reviewed.rounds for decision in round_.decisions)
    notes = {decision.event: _note(decision, notation) for decision in decisions}
    say(words("hand-review-legend"))
    print_record(read, words, notes)
    print_chart(words("hand-review-chart"), reviewed.players, reviewed.order, reviewed.lives)
    of_holding = [figure.name for figure in fields(Tally) if figure.name not in _OF_ANSWERS]
    if not notation.ladder.rerolls:
        of_holding.remove("poor_rerolls")
    for figures in (of_holding, _OF_ANSWERS):  # One table would be too wide.
        headings = {figure: words(f"hand-tally-{figure}") for figure in figures}
        print_tallies(headings, reviewed.players, reviewed.order, reviewed.tallies)


def _note(decision: Decision, notation: Notation) -> str:
    words = notation.words
    note = ", ".join([*_chance(decision, notation), *(words(f"mark-{m}") for m in decision.marks)])
    if decision.best and "poor-reroll" in decision.marks:
        dice, chance = notation.dice(decision.best.dice), words.percent(decision.best.chance)
        return f"{note}. {words('hand-review-best', dice=dice, chance=chance)}"
    return note


def _chance(decision: Decision, notation: Notation) -> Iterator[str]:
    if decision.chance is None:
        return
    words, chance = notation.words, notation.words.percent(decision.chance)
    if decision.aim:
        yield words("hand-review-aim", chance=chance, hand=notation.short_hand(decision.aim))
    else:
        is_doubt = decision.move.move == Doubt()
        yield words("hand-review-doubt" if is_doubt else "hand-review-pass", chance=chance)
