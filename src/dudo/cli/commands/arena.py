"""`dudo arena`"""

import json
import secrets
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from dudo.arena.entering import entered
from dudo.arena.match import Match
from dudo.arena.tally import Tally
from dudo.arena.workers import cores
from dudo.cli.files.rules import chosen_rules
from dudo.cli.flags import LEVELS, AsJson, RuleChanges, RulesSource
from dudo.cli.output.console import out, plain, say
from dudo.cli.output.long_work import long_work
from dudo.core.seating import MAX_PLAYERS, MIN_PLAYERS
from dudo.core.shares import interval

LONGEST_TIMEOUT = 1_000_000


def _enough(bots: list[str]) -> list[str]:
    if not MIN_PLAYERS <= len(bots) <= MAX_PLAYERS:
        raise typer.BadParameter(f"name {MIN_PLAYERS} to {MAX_PLAYERS} bots, one for each seat")
    return bots


def _seconds(timeout: float) -> float:
    if not timeout > 0:
        raise typer.BadParameter("give a number of seconds above 0")
    return min(timeout, LONGEST_TIMEOUT)


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT",
            callback=_enough,
            help=f"One for each seat: a level ({LEVELS}), a Python function as"
            " module:name, or a program as cmd:COMMAND.",
        ),
    ],
    source: RulesSource = None,
    changes: RuleChanges = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1000,
    seed: Annotated[int | None, typer.Option(help="The same seed plays the same games.")] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the games, one a line.")
    ] = None,
    timeout: Annotated[
        float, typer.Option(callback=_seconds, help="Seconds that a program has for an answer.")
    ] = 10,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="How many cores to use; by default, all.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play each other, and print their wins and places.

    Example: dudo arena odds random "cmd:node bot.js" --rules bluff --games 2000
    """
    kind, rules, _ = chosen_rules(source, changes)
    seed = secrets.randbelow(10**9) if seed is None else seed
    tally = Tally(len(bots))
    with long_work(record) as (file, report), entered(kind, bots, timeout) as entrants:
        match = Match(kind.format, rules, entrants, seed, recorded=bool(record))
        with closing(match.results(games, min(jobs or cores(), cores()))) as results:
            for result in results:
                tally.add(result)
                if file:
                    print(result.record, file=file)
                report(tally.games / games, f"{tally.games:,} of {games:,} games")
    (_print_json if as_json else _print_table)(match, tally)


def _print_json(match: Match, tally: Tally) -> None:
    bots = [
        {
            "name": entrant.name,
            "wins": tally.wins[index],
            "interval": interval(tally.wins[index], tally.games),
            "mean_place": tally.mean_place(index),
        }
        for index, entrant in enumerate(match.entrants)
    ]
    counts = {"games": tally.games, "stopped": tally.stopped, "seed": match.seed}
    length = {"mean_rounds": tally.mean_rounds, "mean_moves": tally.mean_moves}
    print(json.dumps({**counts, **length, "bots": bots}))


def _print_table(match: Match, tally: Tally) -> None:
    games, par = tally.games, 1 / len(match.entrants)
    table = Table(box=None, pad_edge=False)
    table.add_column("Bot", overflow="fold")
    for heading in ("Wins", "Share", "95% interval", "Par", "Mean place"):
        table.add_column(heading, justify="right", no_wrap=True)
    for index, entrant in enumerate(match.entrants):
        won, place = tally.wins[index], tally.mean_place(index)
        low, high = interval(won, games)
        figures = f"{won:,}", f"{won / games:.1%}", f"{low:.1%} to {high:.1%}", f"{par:.1%}"
        table.add_row(plain(entrant.name), *figures, f"{place:.2f}" if place else "-")
    out.print(table, soft_wrap=False)
    say(f"Games: {games:,}. Seed: {match.seed}.")
    if tally.mean_rounds and tally.mean_moves:
        say(f"Mean length: {tally.mean_rounds:,.1f} rounds, {tally.mean_moves:,.1f} moves.")
    if tally.stopped:
        say(f"Stopped at the round limit, with no winner: {tally.stopped:,}.", "yellow")
