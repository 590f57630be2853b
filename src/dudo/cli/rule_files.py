"""Rules as the command line takes them: a preset or a TOML file, and `--set`."""

import json
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import typer

from dudo.cli.console import complain
from dudo.cli.text_files import check_decoded, opened
from dudo.engine.errors import DudoError, RulesError
from dudo.engine.options import Value
from dudo.engine.rules import DEFAULT_PRESET, OPTIONS, Rules, option_name, preset_of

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


def chosen_rules(source: str, changes: list[str] | None) -> dict[str, object]:
    """A flat table of rules that has been checked."""
    table = _preset_or_file(source)
    for change in changes or ():
        key, equals, value = change.partition("=")
        if not equals:
            raise typer.BadParameter(f"{change!r} is not option=value", param_hint="--set")
        name = option_name(key)
        table[name] = _typed(name, value.strip())
    Rules.from_dict(table)
    return table


def as_changes(options: Mapping[str, Value]) -> list[str]:
    """Each option as `--set` takes it."""
    return [
        f"{name}={str(value).lower() if isinstance(value, bool) else value}"
        for name, value in options.items()
    ]


def _preset_or_file(source: str) -> dict[str, object]:
    try:
        return {"preset": preset_of({"preset": source})}
    except RulesError:
        path = Path(source)
        if not source or not (path.suffix or len(path.parts) > 1 or _exists(path)):
            raise
    with opened(path) as file:
        text = file.read(LONGEST_FILE + 1)
    try:
        if len(text) > LONGEST_FILE:
            raise RulesError(f"a rules file has at most {LONGEST_FILE:,} characters")
        table = _parsed(check_decoded(text))
        table = {key: _typed(option_name(key), value) for key, value in table.items()}
        Rules.from_dict(table)
    except DudoError as error:
        raise RulesError(f"{path}: {error}") from None
    except json.JSONDecodeError as error:
        raise RulesError(f"{path} is not JSON: {error}") from None
    except (ValueError, RecursionError) as error:
        example = 'lines look like dice = 3 or calza = "off"'
        raise RulesError(f"{path} is not TOML: {error}; {example}") from None
    if not table:
        complain(f"{path} sets no rules, so the default, {DEFAULT_PRESET}, applies")
    return {option_name(key): value for key, value in table.items()}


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


def _typed(name: str, value: object) -> object:
    """A number or a flag that was written as text."""
    if not isinstance(value, str) or name not in OPTIONS:
        return value
    if OPTIONS[name].kind == "flag":
        return _FLAGS.get(value.strip().lower(), value)
    if OPTIONS[name].kind == "number":
        with suppress(ValueError):
            return int(value)
    return value
