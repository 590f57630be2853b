"""`dudo arena`"""

import json
import secrets
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from dudo.arena.entering import entered
from dudo.arena.match import Match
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
    """Let bots play each other, and print their shares of the wins.

    Example: dudo arena odds random "cmd:node bot.js" --rules bluff --games 2000
    """
    kind, rules, _ = chosen_rules(source, changes)
    seed = secrets.randbelow(10**9) if seed is None else seed
    wins: Counter[int | None] = Counter()
    with long_work(record) as (file, report), entered(kind, bots, timeout) as entrants:
        match = Match(kind.format, rules, entrants, seed, recorded=bool(record))
        with closing(match.results(games, min(jobs or cores(), cores()))) as results:
            for played, result in enumerate(results, start=1):
                wins[result.winner] += 1
                if file:
                    print(result.record, file=file)
                report(played / games, f"{played:,} of {games:,} games")
    (_print_json if as_json else _print_table)(match, wins)


def _print_json(match: Match, wins: Counter[int | None]) -> None:
    games = wins.total()
    bots = [
        {"name": entrant.name, "wins": wins[index], "interval": interval(wins[index], games)}
        for index, entrant in enumerate(match.entrants)
    ]
    print(json.dumps({"games": games, "stopped": wins[None], "seed": match.seed, "bots": bots}))


def _print_table(match: Match, wins: Counter[int | None]) -> None:
    games, par = wins.total(), 1 / len(match.entrants)
    table = Table(box=None, pad_edge=False)
    table.add_column("Bot", overflow="fold")
    for heading in ("Wins", "Share", "95% interval", "Par"):
        table.add_column(heading, justify="right", no_wrap=True)
    for index, entrant in enumerate(match.entrants):
        won = wins[index]
        low, high = interval(won, games)
        figures = f"{won:,}", f"{won / games:.1%}", f"{low:.1%} to {high:.1%}", f"{par:.1%}"
        table.add_row(plain(entrant.name), *figures)
    out.print(table, soft_wrap=False)
    say(f"Games: {games:,}. Seed: {match.seed}.")
    if wins[None]:
        say(f"Stopped at the round limit, with no winner: {wins[None]:,}.", "yellow")
