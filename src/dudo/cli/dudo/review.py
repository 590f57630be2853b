"""A review of Dudo in the terminal."""

from dataclasses import astuple, fields
from math import ceil

from rich.table import Table

from dudo.cli.output.console import out, plain, say
from dudo.cli.output.narration import print_record
from dudo.core.records import read_record
from dudo.engine.kind import DUDO
from dudo.review.game import Decision, Review, Tally, review
from dudo.words.catalog import Words


def print_review(words: Words, record: object) -> None:
    reviewed = review(record)
    decisions = (decision for round_ in reviewed.rounds for decision in round_.decisions)
    notes = {decision.event: _note(decision, words) for decision in decisions}
    say(words("review-legend"))
    print_record(read_record(DUDO, record), words, notes)
    _print_chart(reviewed, words)
    _print_tallies(reviewed, words)


def _note(decision: Decision, words: Words) -> str:
    chance = [] if decision.chance is None else [words.percent(decision.chance)]
    return ", ".join([*chance, *(words(f"mark-{mark}") for mark in decision.marks)])


def _print_chart(reviewed: Review, words: Words) -> None:
    heights = " .:-=+*%#" if out.options.ascii_only else " ▁▂▃▄▅▆▇█"
    stakes = reviewed.lives or reviewed.counts
    most = max(map(max, stakes))
    chart = Table.grid(padding=(0, 2))
    chart.add_column(overflow="fold")
    chart.add_column(overflow="fold", style="cyan")
    for player in reviewed.order:
        held = [everyone[player] for everyone in stakes]
        line = "".join(heights[ceil(left * (len(heights) - 1) / most)] for left in held)
        chart.add_row(plain(reviewed.players[player]), line, str(held[-1]))
    say(words("review-chart.lives" if reviewed.lives else "review-chart"), "bold")
    out.print(chart, soft_wrap=False)
    say()


def _print_tallies(reviewed: Review, words: Words) -> None:
    table = Table(box=None, pad_edge=False)
    table.add_column(overflow="fold")
    for figure in fields(Tally):
        heading = words(f"tally-{figure.name}")
        table.add_column(heading, justify="right", width=max(map(len, heading.split())))
    for player in reviewed.order:
        table.add_row(plain(reviewed.players[player]), *map(str, astuple(reviewed.tallies[player])))
    out.print(table, soft_wrap=False)
    say()
