"""`dudo play`"""

import json
import secrets
from contextlib import nullcontext
from itertools import count, islice
from pathlib import Path
from typing import Annotated

import typer

from dudo.arena.entering import named_bot
from dudo.cli.files.new_files import written
from dudo.cli.files.rules import chosen_rules
from dudo.cli.flags import LEVELS, Language, RuleChanges, RulesSource, words_in
from dudo.cli.output.console import say
from dudo.cli.play.game import TerminalGame
from dudo.cli.signals import interruptible, shielded
from dudo.core.bots import DEFAULT_LEVEL
from dudo.core.seating import MAX_PLAYERS, MIN_PLAYERS
from dudo.words.catalog import Words


def play(
    source: RulesSource = None,
    changes: RuleChanges = None,
    players: Annotated[
        int, typer.Option(min=MIN_PLAYERS, max=MAX_PLAYERS, help="How many play, you included.")
    ] = 4,
    level: Annotated[
        str, typer.Option(help=f"The bots: {LEVELS}; or module:name.")
    ] = DEFAULT_LEVEL,
    name: Annotated[str, typer.Option(help="Your name.", show_default=False)] = "",
    hints: Annotated[
        bool,
        typer.Option("--hints", help="Show the chances on your turns, and your mistakes after."),
    ] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Let the bots play alone.")] = False,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save the game, even if you leave early.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed rolls the same dice.")] = None,
    language: Language = None,
) -> None:
    """Play against bots in the terminal, or watch them play.

    Example: dudo play --rules mia --players 3 --hints --record game.json
    """
    (kind, rules, _), words = chosen_rules(source, changes), words_in(language)
    people = [] if watch else [name.strip() or words("default-name")]
    names = people + _bot_names(words, players - len(people), taken=people)
    game = TerminalGame(kind, rules, words, names, named_bot(kind, level), watch=watch, hints=hints)
    left = False
    # A terminal that closes both fails a read or a write and sends a signal, in either order.
    with shielded(), written(record) if record else nullcontext() as file:
        try:
            with interruptible():
                game.run(secrets.randbits(64) if seed is None else seed)
        except (EOFError, OSError, KeyboardInterrupt):
            left = True
        if file:
            print(json.dumps(game.record()), file=file)
    if left:
        say()
        say(words("play-left"))
    if record:
        say(words("play-saved", file=str(record)))


def _bot_names(words: Words, wanted: int, taken: list[str]) -> list[str]:
    animals = words("bot-names").split(", ")
    names = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in animals)
    return list(islice((name for name in names if name not in taken), wanted))
