"""`dudo progress`"""

from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer
from rich.table import Table

from dudo.cli.files.each_record import for_each_record
from dudo.cli.flags import Language, OwnName, player_in, words_in
from dudo.cli.output import reviewing
from dudo.cli.output.console import out, say
from dudo.coaching import judging
from dudo.coaching.tells import Habits, habits_in, summed, tells_of
from dudo.dates import read_date
from dudo.words.judgement import told


def progress(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Your recorded games.")],
    name: OwnName = None,
    language: Language = None,
) -> None:
    """Show your accuracy from game to game, and your tells.

    Example: dudo progress monday.json friday.json --player Ana
    """
    words, table = words_in(language), Table(box=None, pad_edge=False)
    for heading in ("progress-game", "progress-place", "grade-accuracy", "grade-mistakes"):
        table.add_column(words(heading), justify="right")
    habits: list[Habits] = []
    accuracies: list[int] = []

    def add(data: object) -> None:
        record = judging.read(data)
        player, choices = player_in(record, name), judging.to_judge(record)
        own = [choice for choice in choices if choice.played.player == player]
        tally = judging.judged_review(data, reviewing.judged(own)).tallies[player]
        habits.append(habits_in(own))
        *_, end = record.start, *(state for _, state in record.replay())
        place, began = record.kind.status(end).places[player], read_date(record.began)
        if tally.accuracy is not None:
            accuracies.append(tally.accuracy)
        table.add_row(
            f"{began:%Y-%m-%d %H:%M}" if began else str(len(habits)),
            f"{place or '-'}/{len(record.players)}",
            *(
                ("-", "-")
                if tally.accuracy is None
                else (f"{tally.accuracy}%", str(tally.mistakes))
            ),
        )

    status = max([for_each_record(file, add, as_json=False) for file in files])
    if habits:
        out.print(table, soft_wrap=False)
        if accuracies:
            say(words("progress-mean", accuracy=f"{fmean(accuracies):.0f}%"))
        say()
        say(words("tells"), "bold")
        for line in [told(words, tell) for tell in tells_of(summed(habits))] or [
            words("tells.none")
        ]:
            say(f"  {line}")
    raise typer.Exit(status)
