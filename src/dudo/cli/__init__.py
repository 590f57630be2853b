"""The `dudo` command: its subcommands put together, and how a failure ends it."""

import sys
from typing import Annotated

import typer

from dudo.cli.commands import (
    arena,
    bot,
    clubs,
    odds,
    play,
    progress,
    puzzle,
    replay,
    review,
    rules,
    serve,
    solve,
)
from dudo.cli.output.console import complain
from dudo.cli.output.streams import mended_streams
from dudo.core.errors import DudoError

app = typer.Typer(
    help="Liar's Dice on phones and in the terminal, by any house rules: Dudo (Perudo), Mia,"
    " Mexicali and poker dice."
    "\n\nExample: dudo play --watch",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Rich's help shows a flag as `--json <bool>`, as if it took a value.
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    serve.serve,
    clubs.clubs,
    play.play,
    rules.rules,
    odds.odds,
    replay.replay,
    review.review,
    progress.progress,
    puzzle.puzzle,
    arena.arena,
    bot.bot,
    solve.solve,
):
    app.command()(command)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version  # Only the question pays for the import.

        print(f"dudo {version('dudo')}")
        raise typer.Exit


@app.callback()
def _flags(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    try:
        with mended_streams():
            app(prog_name="dudo")
    except BrokenPipeError:
        sys.exit(1)
    except (DudoError, OSError) as error:
        complain(str(error))
        sys.exit(1)
    except MemoryError:
        complain("the memory ran out")
        sys.exit(1)
