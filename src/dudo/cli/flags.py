"""Flags that several commands share."""

import locale
import os
from pathlib import Path
from reprlib import repr as brief
from typing import Annotated, Literal
from unicodedata import normalize

import typer

from dudo import kinds
from dudo.core.errors import RecordError
from dudo.core.records import Record
from dudo.words.catalog import LANGUAGES, Words, words

DEFAULT_PRESET = kinds.named(kinds.DEFAULT).rulebook.default_preset
LEVELS = ", ".join(kinds.bots_of(kinds.named(kinds.DEFAULT)).levels)

RulesSource = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="PRESET_OR_FILE",
        help=f"A TOML file, or a preset: {', '.join(kinds.presets())}."
        f" By default, {DEFAULT_PRESET}.",
    ),
]
RuleChanges = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="OPTION=VALUE", help="Change one option. May be repeated."),
]
RecordFile = Annotated[
    Path, typer.Argument(metavar="FILE", help="One record, or many as JSON Lines.")
]
OwnName = Annotated[
    str | None,
    typer.Option("--player", metavar="NAME", help="Who you are. By default, the first player."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
Language = Annotated[
    Literal["en", "ru", "es"] | None,
    typer.Option("--lang", help="The language; by default, the system's."),
]


def player_in(record: Record[object], name: str | None) -> int:
    """A name may be typed in any case, unless that alone tells two players apart."""
    if name is None:
        return 0
    if name in record.players:
        return record.players.index(name)
    *names, typed = (normalize("NFKC", each).casefold().strip() for each in (*record.players, name))
    if typed not in names:
        raise RecordError(f"{brief(name)} is not among its players, {brief(list(record.players))}")
    return names.index(typed)


def words_in(language: str | None) -> Words:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of those, and names its locale like "Russian_Russia".
    system = (next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)).lower()
    spoken = "es" if system.startswith("spanish") else system[:2]
    return words(language or (spoken if spoken in LANGUAGES else "en"))
