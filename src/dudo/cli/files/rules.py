"""Rules as the command line takes them: a preset or a TOML file, and `--set`."""

import json
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import typer

from dudo import kinds
from dudo.cli.files.text import check_decoded, opened
from dudo.cli.output.console import complain
from dudo.core.errors import DudoError, RulesError
from dudo.core.kind import Kind
from dudo.core.options import AnyRules, folded, spelled
from dudo.words.rules import also_called

LONGEST_FILE = 100_000

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_TEXT_OR_SLIP = re.compile(
    r"""
      "{3} (\\.|[^\\])*? ("{3,5}|\\?\Z)  |  " (\\.|[^\\"\n])* "?
    | '{3} .*? ('{3,5}|\Z)               |  ' [^'\n]* '?
    | \# [^\n]*
    | (?P<slip> \N{NO-BREAK SPACE} | \b(true|false)\b )
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)


class Chosen(NamedTuple):
    """A game and its rules, with the flat table that they were read from."""

    kind: Kind
    rules: AnyRules
    table: dict[str, object]


def chosen_rules(source: str | None, changes: list[str] | None) -> Chosen:
    """Where the source names no game, a change may: `--set hands=poker`."""
    settings = [_setting(change) for change in changes or ()]
    changed = dict(settings)
    if source is None:
        kind = kinds.of_rules(changed)
        told = kind.rulebook.told_by in set(map(folded, changed))
        table: dict[str, object] = {} if told else {"preset": kind.rulebook.default_preset}
    else:
        kind, table = _preset_or_file(source, changed)
    for key, value in settings:
        table |= _typed(kind, {key: value})
    return Chosen(kind, kind.rulebook.read(table), table)


def _setting(change: str) -> tuple[str, str]:
    key, equals, value = change.partition("=")
    if not equals:
        raise typer.BadParameter(f"{change!r} is not option=value", param_hint="--set")
    return key, value.strip()


def _preset_or_file(source: str, changed: Mapping[str, str]) -> tuple[Kind, dict[str, object]]:
    try:
        preset = spelled(source, kinds.presets(), "preset")
        return kinds.presets()[preset], {"preset": preset}
    except RulesError:
        path = Path(source)
        if not source or not (path.suffix or len(path.parts) > 1 or _exists(path)):
            # It is only suggested, as "Liar Dice" is another game than liars-dice.
            if meant := also_called(source, kinds.presets()):
                raise RulesError(
                    f"unknown preset {source!r}; that game is {meant!r} here"
                ) from None
            raise
    options = {key: value for key, value in changed.items() if folded(key) != "preset"}
    with opened(path) as file:
        text = file.read(LONGEST_FILE + 1)
    try:
        if len(text) > LONGEST_FILE:
            raise RulesError(f"a rules file has at most {LONGEST_FILE:,} characters")
        written = _parsed(check_decoded(text))
        kind = kinds.of_rules({**written, **options})
        table = _typed(kind, written)
        kind.rulebook.read(table)
    except DudoError as error:
        raise RulesError(f"{path}: {error}") from None
    except json.JSONDecodeError as error:
        raise RulesError(f"{path} is not JSON: {error}") from None
    except (ValueError, RecursionError) as error:
        example = 'lines look like lives = 3 or preset = "mia"'
        raise RulesError(f"{path} is not TOML: {error}; {example}") from None
    if not table and kind.format == kinds.DEFAULT:
        complain(f"{path} sets no rules, so the default, {kind.rulebook.default_preset}, applies")
    return kind, table


def _parsed(text: str) -> dict[str, object]:
    """TOML, or the JSON that `dudo rules --json` prints."""
    text = _TEXT_OR_SLIP.sub(_mended, text)
    parse = json.loads if text.lstrip().startswith("{") else tomllib.loads
    table: dict[str, object] = parse(text)
    for key, value in table.items():
        if isinstance(value, dict):
            raise RulesError(f"options stand at the top of the file, with no [{key}] above them")
    return table


def _mended(found: re.Match[str]) -> str:
    """`True`, and the no-break space of text copied from a page, are forgiven outside quotes."""
    return found[0].lower().replace("\N{NO-BREAK SPACE}", " ") if found["slip"] else found[0]


def _exists(path: Path) -> bool:
    with suppress(OSError):
        return path.exists()
    return False


def _typed(kind: Kind, written: Mapping[str, object]) -> dict[str, object]:
    """By the options' own names, with the numbers and flags that were written as text."""
    options = kind.rulebook.options
    table = kind.rulebook.by_name(written)
    for name, value in table.items():
        if isinstance(value, str) and name in options:
            if options[name].kind == "flag":
                table[name] = _FLAGS.get(value.strip().lower(), value)
            elif options[name].kind == "number":
                with suppress(ValueError):
                    table[name] = int(value)
    return table
