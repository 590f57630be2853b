"""What every game's review has in the terminal: its opening, its remarks and its tables."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from typing import Any

from rich.table import Table

from dudo.cli.output.console import out, plain, say
from dudo.cli.output.progress import progress
from dudo.cli.terminal import terminal_of
from dudo.coaching.judging import Choice, Judgements, costliest
from dudo.core.judgement import Judgement
from dudo.core.records import Record
from dudo.words.catalog import Words
from dudo.words.judgement import Remarks

COSTLIEST = 3


def judged(choices: Sequence[Choice]) -> Judgements:
    judgements: dict[int, Judgement] = {}
    with progress() as report:
        for choice in choices:
            report(len(judgements) / len(choices), "")
            judgements[choice.event] = choice.judged()
    return judgements


def remarks_on(words: Words, record: Record[object]) -> Remarks:
    return Remarks(words, terminal_of(record.kind).teller(words, record.rules, record.players))


def print_grades(words: Words, review: Any, players: Iterable[int]) -> None:
    table = Table(box=None, pad_edge=False)
    table.add_column(overflow="fold")
    table.add_column(words("grade-accuracy"), justify="right")
    table.add_column(words("grade-mistakes"), justify="right")
    table.add_column(words("grade-luck"))
    for player in players:
        tally = review.tallies[player]
        accuracy = "-" if tally.accuracy is None else f"{tally.accuracy}%"
        luck = words(f"fortune-{tally.fortune}") if tally.fortune else "-"
        table.add_row(plain(review.players[player]), accuracy, str(tally.mistakes), luck)
    out.print(table, soft_wrap=False)
    say(f"{words('grade-accuracy.about')} {words('grade-luck.about')}", "dim")
    say()


def print_winning(words: Words, review: Any) -> None:
    heights = " .:-=+*%#" if out.options.ascii_only else " ▁▂▃▄▅▆▇█"
    chart = Table.grid(padding=(0, 2))
    chart.add_column(overflow="fold")
    chart.add_column(overflow="fold", style="cyan")
    chart.add_column(justify="right")
    for player in review.order:
        chances = [everyone[player] for everyone in review.winning]
        line = "".join(heights[ceil(chance * (len(heights) - 1))] for chance in chances)
        chart.add_row(plain(review.players[player]), line, words.percent(chances[-1]))
    say(words("review-chart"), "bold")
    out.print(chart, soft_wrap=False)
    say()


def print_costliest(
    words: Words, choices: list[Choice], judgements: Judgements, player: int | None
) -> None:
    worst = costliest(choices, judgements, player)[:COSTLIEST]
    say(words("costliest" if worst else "costliest.none"), "bold")
    for choice in worst:
        remarks, judgement = remarks_on(words, choice.record), judgements[choice.event]
        assert judgement.contrast is not None
        name = choice.record.players[choice.played.player]
        place = f"{words('round', round=len(choice.showdowns) + 1)}, {name}"
        say(f"  {place}: {remarks.move(judgement.contrast.worse)}")
        say(f"    {note_on(words, remarks, judgement)}", "yellow")
        say(f"    {remarks.comparison(judgement.contrast)}")
        for prospect in judgement.prospects:
            say(f"      {remarks.move(prospect)}: {remarks.risk(prospect)}", "dim")
    say()


def note_on(words: Words, remarks: Remarks, judgement: Judgement) -> str:
    """Empty unless there was a clearly better move."""
    if judgement.contrast is None or judgement.cost is None:
        return ""
    better = words("better-move", move=remarks.move(judgement.contrast.better))
    return f"{remarks.cost(judgement.cost)}; {better}"


def print_tallies(
    headings: Mapping[str, str],
    names: Sequence[str],
    order: Iterable[int],
    tallies: Sequence[object],
) -> None:
    """There is a column for each field of a tally that has a heading."""
    table = Table(box=None, pad_edge=False)
    table.add_column(overflow="fold")
    for heading in headings.values():
        table.add_column(heading, justify="right", width=max(map(len, heading.split())))
    for player in order:
        figures = (str(getattr(tallies[player], figure)) for figure in headings)
        table.add_row(plain(names[player]), *figures)
    out.print(table, soft_wrap=False)
    say()
