"""The charts and tables at the end of any game's review."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil

from rich.table import Table

from dudo.cli.output.console import out, plain, say


def print_chart(
    title: str, names: Sequence[str], order: Iterable[int], stakes: Sequence[Sequence[int]]
) -> None:
    """`stakes` is what everyone had at the start, and then after each round."""
    heights = " .:-=+*%#" if out.options.ascii_only else " ▁▂▃▄▅▆▇█"
    most = max(map(max, stakes))
    chart = Table.grid(padding=(0, 2))
    chart.add_column(overflow="fold")
    chart.add_column(overflow="fold", style="cyan")
    for player in order:
        held = [everyone[player] for everyone in stakes]
        line = "".join(heights[ceil(left * (len(heights) - 1) / most)] for left in held)
        chart.add_row(plain(names[player]), line, str(held[-1]))
    say(title, "bold")
    out.print(chart, soft_wrap=False)
    say()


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
