"""Running the solver, and telling what it found."""

import json
import time
from collections.abc import Callable
from functools import partial
from math import log
from pathlib import Path
from typing import NamedTuple

from rich.table import Table

from dudo.arena.entering import named_bot
from dudo.arena.entrant import weighed
from dudo.cli.output.console import out, say
from dudo.cli.output.long_work import long_work
from dudo.core.errors import DudoError
from dudo.engine.kind import DUDO
from dudo.solver.duel import Duel
from dudo.solver.equilibrium import Solution, equilibrium
from dudo.solver.looking_ahead import look_ahead
from dudo.solver.passes import Passes, floats_for
from dudo.solver.questioning import strategy_of
from dudo.solver.size import check_size
from dudo.solver.whole_game import RoundOfGame
from dudo.solver.worth import Worth, worth
from dudo.solver.writing import Plays, later_rounds, of_the_game, opening, write_solution
from dudo.words.rules import as_changes

LEAST_CHANCE_SHOWN = 0.005


class Findings(NamedTuple):
    duel: Duel
    solution: Solution
    opening: Plays
    against: tuple[str, Worth] | None
    seconds: float


def work_out(duel: Duel, target: float, against: str | None, save: Path | None) -> Findings:
    with long_work(save) as (file, report):

        def tell(reached: float) -> None:
            report(log(reached) / log(target), f"exploitability {reached:.1e}")

        start = time.perf_counter()
        try:
            if isinstance(duel, RoundOfGame):
                check_size(duel, floats_for(0 if against else target).itemsize)
                look_ahead(duel, target, lambda share: report(share, "later rounds"))
            passes = Passes(duel, target)
            bot = None if against is None else (against, _worth_of(against, Passes(duel), report))
            solution = equilibrium(passes, target, tell)
        except MemoryError:
            raise DudoError("the memory ran out; try fewer dice or fewer sides") from None
        seconds = time.perf_counter() - start
        if file:
            write_solution(file, passes, solution, lambda share: report(share, "saving"))
    return Findings(duel, solution, opening(passes, solution.strategy), bot, seconds)


def _worth_of(name: str, passes: Passes, report: Callable[[float, str], None]) -> Worth:
    bot = named_bot(DUDO, name)
    strategy = strategy_of(
        passes,
        lambda view: weighed(name, bot, passes.duel.rules, view, ()),
        lambda share: report(share, f"asking {name}"),
    )
    return worth(passes, strategy)


def print_json(found: Findings) -> None:
    figures: dict[str, object] = {
        "value": found.solution.value,
        "exploitability": found.solution.exploitability,
        "seconds": found.seconds,
        "iterations": found.solution.iterations,
        "left_out": found.duel.left_out,
        "opening": found.opening,
        **of_the_game(found.duel),
    }
    if found.against:
        name, bot = found.against
        figures["exploitability"] = bot.exploitability
        figures["against"] = {"name": name, **bot._asdict()}
    print(json.dumps(figures))


def print_findings(found: Findings) -> None:
    duel, solution = found.duel, found.solution
    solved = {name: getattr(duel.rules, name) for name in duel.options}
    won = partial(_won, "games" if isinstance(duel, RoundOfGame) else "rounds")
    say(_heading(duel))
    say(f"Rules: {', '.join(as_changes(solved))}")
    if duel.left_out:
        say(f"Left out: {', '.join(as_changes(duel.left_out))}", "yellow")
    if any(name in RoundOfGame.options for name in duel.left_out):
        say("Add --whole-game to play Calza, Palifico, lives and what a call costs.")
    say()
    if isinstance(duel, RoundOfGame):
        _print_later_rounds(duel)
    say(f"Value to the opener: {won(solution.value)}", "bold")
    effort = f"{solution.iterations:,} iterations, {found.seconds:.2f} s"
    say(f"Exploitability of the strategy below: {solution.exploitability:.1e} ({effort})")
    say()
    _print_opening(found.opening)
    if found.against:
        name, bot = found.against
        say()
        say(f"Exploitability of {name}: {bot.exploitability:.5f}", "bold")
        say(f"Against a best response, as the opener: {won(bot.as_opener)}")
        say(f"Against a best response, as the second player: {won(bot.as_second)}")


def _heading(duel: Duel) -> str:
    dice = f"Dice: {_pair(duel.dice)}."
    if not isinstance(duel, RoundOfGame):
        return f"One round of bids and doubts for a stake of 1. {dice}"
    lives = f" Lives: {_pair(duel.score.stakes)}." if duel.rules.lives else ""
    kind = "Palifico round" if duel.score.palifico else "round"
    return f"One {kind}, with a stake of 1 on the whole game. {dice}{lives}"


def _print_later_rounds(duel: RoundOfGame) -> None:
    stakes = "Lives" if duel.rules.lives else "Dice"
    table = Table(f"{stakes} next", "Started by", "The opener wins", box=None, pad_edge=False)
    for later in later_rounds(duel):
        table.add_row(
            _pair(later.stakes) + ", Palifico" * later.palifico,
            "the other" if later.starter else "the opener",
            f"{(1 + later.value) / 2:.1%} of games, {'solved' if later.solved else 'estimated'}",
        )
    if table.rows:
        out.print(table, soft_wrap=False)
        say()


def _print_opening(plays: Plays) -> None:
    table = Table("Hand", "Opening bids", box=None, pad_edge=False)
    for hand, chances in plays.items():
        usual = [bid for bid, chance in chances.items() if chance > LEAST_CHANCE_SHOWN]
        usual.sort(key=chances.__getitem__, reverse=True)
        bids = (f"{bid.replace('x', '×')} {chances[bid]:.0%}" for bid in usual)
        table.add_row(hand.replace(",", " "), ", ".join(bids))
    out.print(table, soft_wrap=False)


def _pair(numbers: tuple[int, int]) -> str:
    return f"{numbers[0]},{numbers[1]}"


def _won(of_what: str, stakes: float) -> str:
    return f"{stakes:+z.5f} (wins {(1 + stakes) / 2:.2%} of {of_what})"
