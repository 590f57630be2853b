"""`dudo review`"""

import json
from typing import Annotated

import typer

from dudo.cli.files.each_record import for_each_record
from dudo.cli.flags import AsJson, Language, RecordFile, player_in, words_in
from dudo.cli.output import reviewing
from dudo.cli.output.console import say
from dudo.cli.terminal import terminal_of
from dudo.coaching import judging
from dudo.core.writing import to_json


def review(
    file: RecordFile,
    name: Annotated[
        str | None, typer.Option("--player", metavar="NAME", help="Open with this player's game.")
    ] = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="Give only the chances by the dice, at once.")
    ] = False,
    as_json: AsJson = False,
    language: Language = None,
) -> None:
    """Go over a game: what each move cost, and what was better.

    Example: dudo review game.json --player Ana
    """
    words = words_in(language)

    def tell(data: object) -> None:
        record = judging.read(data)
        player = None if name is None else player_in(record, name)
        choices = [] if plain else judging.to_judge(record)
        judgements = reviewing.judged(choices)
        found = judging.plain_review(data) if plain else judging.judged_review(data, judgements)
        if as_json:
            print(json.dumps(to_json(found)))
            return
        if found.too_large:
            say(f"{words('review-too-large')} {words('review-too-large.plain')}", "yellow")
        if choices:
            reviewing.print_grades(words, found, found.order if player is None else [player])
        reviewing.print_winning(words, found)
        if choices:
            reviewing.print_costliest(words, choices, judgements, player)
        terminal_of(record.kind).print_review(words, record, found)

    raise typer.Exit(for_each_record(file, tell, as_json=as_json))
