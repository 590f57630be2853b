"""`dudo review`"""

import json
from dataclasses import asdict, astuple, fields
from math import ceil

from rich.table import Table

from dudo import review as coach
from dudo.cli.account import tell_record
from dudo.cli.console import out, plain, say
from dudo.cli.each_record import for_each_record
from dudo.cli.flags import AsJson, Language, RecordFile, words_in
from dudo.engine.record import read_record
from dudo.review.game import Decision, Review, Tally
from dudo.words.catalog import Words


def review(file: RecordFile, as_json: AsJson = False, language: Language = None) -> None:
    """Go over a recorded game: its chances, bluffs and mistakes.

    Example: dudo review game.json
    """

    def tell(data: object) -> None:
        reviewed, words = coach.review(data), words_in(language)
        decisions = (decision for round_ in reviewed.rounds for decision in round_.decisions)
        say(words("review-legend"))
        tell_record(
            read_record(data), words, {each.event: _note(each, words) for each in decisions}
        )
        _print_chart(reviewed, words)
        _print_tallies(reviewed, words)

    for_each_record(file, _print_json if as_json else tell, as_json=as_json)


def _print_json(data: object) -> None:
    print(json.dumps(asdict(coach.review(data))))


def _note(decision: Decision, words: Words) -> str:
    chance = [] if decision.chance is None else [words.percent(decision.chance)]
    return ", ".join([*chance, *(words(f"mark-{mark}") for mark in decision.marks)])


def _print_chart(reviewed: Review, words: Words) -> None:
    bars = " .:-=+*%#" if out.options.ascii_only else " ▁▂▃▄▅▆▇█"
    most = max(map(max, reviewed.counts))
    chart = Table.grid(padding=(0, 2))
    chart.add_column(overflow="fold")
    chart.add_column(overflow="fold", style="cyan")
    for player in reviewed.order:
        held = [counts[player] for counts in reviewed.counts]
        line = "".join(bars[ceil(dice * (len(bars) - 1) / most)] for dice in held)
        chart.add_row(plain(reviewed.players[player]), line, str(held[-1]))
    say(words("review-chart"), "bold")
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
