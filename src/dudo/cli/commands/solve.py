"""`dudo solve`"""

import re
from pathlib import Path
from typing import Annotated

import typer

from dudo.cli.dudo.rules import dudo_rules
from dudo.cli.flags import LEVELS, AsJson, RuleChanges, RulesSource
from dudo.engine.rules import OPTIONS
from dudo.solver.duel import Duel
from dudo.solver.whole_game import round_at

LEAST_TARGET = 1e-9
MOST_LIVES = OPTIONS["lives"].most


def _pair(text: str, what: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[,; ]\s*(\d{1,9})\s*", text)
    if not found or not (int(found[1]) and int(found[2])):
        wanted = f"give the opener's {what} and the other player's, at least one each, like 1,2"
        raise typer.BadParameter(wanted, param_hint=f"--{what}")
    return int(found[1]), int(found[2])


def _lives(text: str) -> tuple[int, int]:
    lives = _pair(text, "lives")
    if max(lives) > MOST_LIVES:
        raise typer.BadParameter(f"give at most {MOST_LIVES} each", param_hint="--lives")
    return lives


def _target(target: float) -> float:
    if not LEAST_TARGET <= target <= 1:
        raise typer.BadParameter(f"give a number from {LEAST_TARGET:g} to 1, like 1e-4")
    return target


def solve(
    source: RulesSource = None,
    changes: RuleChanges = None,
    dice: Annotated[
        str, typer.Option(metavar="N,N", help="How many dice the opener holds, and the other.")
    ] = "1,1",
    whole_game: Annotated[
        bool,
        typer.Option(
            "--whole-game",
            help="Play Calza too, and value the round by the chance of winning the game.",
        ),
    ] = False,
    lives: Annotated[
        str | None,
        typer.Option(
            metavar="N,N", help="The lives of the opener and the other. Implies --whole-game."
        ),
    ] = None,
    palifico: Annotated[
        bool, typer.Option("--palifico", help="It is a Palifico round. Implies --whole-game.")
    ] = False,
    target: Annotated[
        float, typer.Option(callback=_target, help="Stop at this exploitability.")
    ] = 1e-4,
    against: Annotated[
        str | None,
        typer.Option(
            metavar="LEVEL",
            help=f"Measure a bot's exploitability: {LEVELS}; or module:name.",
        ),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the whole equilibrium as JSON.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Find perfect play for one two-player round, in Dudo alone.

    Example: dudo solve --rules liars-dice --dice 1,2 --target 1e-3
    """
    counts, left = _pair(dice, "dice"), None if lives is None else _lives(lives)
    rules = dudo_rules("solve", source, changes)
    in_game = whole_game or left or palifico
    duel = round_at(rules, counts, left, palifico) if in_game else Duel(rules, counts)
    # NumPy is slow to import, and most commands do without it.
    from dudo.cli.dudo.solving import print_findings, print_json, work_out

    findings = work_out(duel, target, against, save)
    (print_json if as_json else print_findings)(findings)
