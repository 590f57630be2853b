"""`dudo puzzle`"""

import random
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from dudo import kinds
from dudo.cli.files.each_record import for_each_record
from dudo.cli.flags import Language, OwnName, player_in, words_in
from dudo.cli.output import reviewing
from dudo.cli.output.console import say
from dudo.cli.play.puzzle import pose
from dudo.coaching import judging, puzzles
from dudo.core.errors import DudoError
from dudo.core.options import spelled


def puzzle(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="Try your mistakes in this game again.")
    ] = None,
    name: OwnName = None,
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help=f"{', '.join(kinds.family())}.")
    ] = None,
    difficulty: Annotated[puzzles.Difficulty | None, typer.Option()] = None,
    language: Language = None,
) -> None:
    """Find the best move: in today's puzzle, unless you pick another.

    Example: dudo puzzle --game mia --difficulty hard
    """
    words = words_in(language)

    def try_again(data: object) -> None:
        record = judging.read(data)
        player, too_large = player_in(record, name), judging.plain_review(data).too_large
        own = [choice for choice in judging.to_judge(record) if choice.played.player == player]
        mistakes = judging.costliest(own, reviewing.judged(own), player)
        if not mistakes:
            say(words("review-too-large" if too_large else "costliest.none"))
        for found in filter(None, map(puzzles.from_mistake, mistakes)):
            pose(words, found)

    if file and (game or difficulty):
        raise DudoError("--game and --difficulty pick from the stock of puzzles, not from a file")
    with suppress(EOFError):
        if file:
            raise typer.Exit(for_each_record(file, try_again, as_json=False))
        if game or difficulty:
            named = spelled(game or puzzles.DAILY_GAME, kinds.family(), "game")
            pose(words, random.choice(puzzles.stock(named, difficulty)))
        else:
            say(words("puzzle-daily"), "bold")
            pose(words, puzzles.daily(date.today()))
