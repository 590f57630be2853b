"""Running the solver, and telling what it found."""

import json
import time
from collections.abc import Callable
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
from dudo.solver.duel import SOLVED_OPTIONS, Duel
from dudo.solver.equilibrium import Solution, equilibrium
from dudo.solver.passes import Passes
from dudo.solver.questioning import strategy_of
from dudo.solver.worth import Worth, worth
from dudo.solver.writing import Plays, opening, write_solution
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
    }
    if found.against:
        name, bot = found.against
        figures["exploitability"] = bot.exploitability
        figures["against"] = {"name": name, **bot._asdict()}
    print(json.dumps(figures))


def print_findings(found: Findings) -> None:
    duel, solution = found.duel, found.solution
    solved = {name: getattr(duel.rules, name) for name in SOLVED_OPTIONS}
    say(f"One round of bids and doubts for a stake of 1. Dice: {duel.dice[0]},{duel.dice[1]}.")
    say(f"Rules: {', '.join(as_changes(solved))}")
    if duel.left_out:
        say(f"Left out: {', '.join(as_changes(duel.left_out))}", "yellow")
    say()
    say(f"Value to the opener: {_won(solution.value)}", "bold")
    effort = f"{solution.iterations:,} iterations, {found.seconds:.2f} s"
    say(f"Exploitability of the strategy below: {solution.exploitability:.1e} ({effort})")
    say()
    _print_opening(found.opening)
    if found.against:
        name, bot = found.against
        say()
        say(f"Exploitability of {name}: {bot.exploitability:.5f}", "bold")
        say(f"Against a best response, as the opener: {_won(bot.as_opener)}")
        say(f"Against a best response, as the second player: {_won(bot.as_second)}")


def _print_opening(plays: Plays) -> None:
    table = Table("Hand", "Opening bids", box=None, pad_edge=False)
    for hand, chances in plays.items():
        usual = [bid for bid, chance in chances.items() if chance > LEAST_CHANCE_SHOWN]
        usual.sort(key=chances.__getitem__, reverse=True)
        bids = (f"{bid.replace('x', '×')} {chances[bid]:.0%}" for bid in usual)
        table.add_row(hand.replace(",", " "), ", ".join(bids))
    out.print(table, soft_wrap=False)


def _won(stakes: float) -> str:
    return f"{stakes:+z.5f} (wins {(1 + stakes) / 2:.2%} of rounds)"
