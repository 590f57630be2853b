"""The list of games. Each part of a game is loaded when it is first asked for."""

from collections.abc import Mapping
from functools import cache
from pkgutil import resolve_name
from reprlib import repr as brief
from typing import Any, Literal, NamedTuple

from dudo.core.bots import Bots
from dudo.core.coach import Coach
from dudo.core.errors import RecordError, RulesError
from dudo.core.kind import Kind
from dudo.core.options import AnyRules, folded, spelled
from dudo.core.rulebook import Rulebook


class Parts(NamedTuple):
    """Where a game keeps each of its parts, as `module:name`."""

    kind: str
    bots: str
    coach: str
    words: str
    terminal: str
    encoding: str = ""
    """Without one, the game has no environments for learning."""


GAMES = {
    "dudo-game": Parts(
        kind="dudo.engine.kind:DUDO",
        bots="dudo.bots.kind:BOTS",
        coach="dudo.review.kind:COACH",
        words="dudo.words.dudo.kind:WORDING",
        terminal="dudo.cli.dudo.kind:TERMINAL",
        encoding="dudo.rl.dudo.encoding:DudoEncoding",
    ),
    "dudo-hand-game": Parts(
        kind="dudo.hands.engine.kind:HANDS",
        bots="dudo.hands.bots.kind:BOTS",
        coach="dudo.hands.review.kind:COACH",
        words="dudo.words.hands.kind:WORDING",
        terminal="dudo.cli.hands.kind:TERMINAL",
        encoding="dudo.rl.hands.encoding:HandsEncoding",
    ),
}
"""By format."""

SCOREPADS = {"dudo-game": "dudo-scorepad", "dudo-hand-game": "dudo-hand-scorepad"}
"""By a game's format, that of the same game played with real dice."""

_OF_ANY_SCOREPAD = (
    "dudo.scorepad.kind:BOTS",
    "dudo.scorepad.kind:COACH",
    "dudo.words.scorepad:WORDING",
    "dudo.cli.scorepad:TERMINAL",
)
_SCOREPAD_PARTS = {
    "dudo-scorepad": Parts("dudo.engine.scorepad:SCOREPAD", *_OF_ANY_SCOREPAD),
    "dudo-hand-scorepad": Parts("dudo.hands.engine.scorepad:SCOREPAD", *_OF_ANY_SCOREPAD),
}
"""Nobody plays a scorepad, so no list of games has these."""

DEFAULT = "dudo-game"

_loaded = cache(resolve_name)


def is_scorepad(game: str) -> bool:
    return game in _SCOREPAD_PARTS


def _parts(game: str) -> Parts:
    return GAMES.get(game) or _SCOREPAD_PARTS[game]


def named(game: object) -> Kind:
    if not isinstance(game, str) or not (game in GAMES or is_scorepad(game)):
        raise RulesError(f"unknown game {brief(game)} (choose from {', '.join(GAMES)})")
    kind: Kind = _loaded(_parts(game).kind)
    return kind


def bots_of(kind: Kind) -> Bots:
    bots: Bots = _loaded(_parts(kind.format).bots)
    return bots


def coach_of(kind: Kind) -> Coach:
    coach: Coach = _loaded(_parts(kind.format).coach)
    return coach


def part_of(kind: Kind, part: Literal["words", "terminal", "encoding"]) -> Any:
    """One whose shape is declared in a layer above this."""
    return _loaded(getattr(_parts(kind.format), part))


def rulebooks() -> list[Rulebook[AnyRules]]:
    return [named(game).rulebook for game in GAMES]


def family() -> list[str]:
    """The games as players think of them, each by its preset. A club rates them apart."""
    return [game for rulebook in rulebooks() for game in rulebook.games]


def presets() -> dict[str, Kind]:
    """Every game's presets. No two games have one of the same name."""
    return {preset: kind for kind in map(named, GAMES) for preset in kind.rulebook.presets}


def of_rules(table: Mapping[str, object], game: object = None) -> Kind:
    """The game that is named; else the one that their preset or a telling option says, or Dudo."""
    if game is not None:
        return named(game)
    for key, value in table.items():
        if folded(key) == "preset":
            return presets()[spelled(value, presets(), "preset")]
    keys = set(map(folded, table))
    told = (kind for kind in map(named, GAMES) if kind.rulebook.told_by in keys)
    return next(told, named(DEFAULT))


def of_game(rules: object) -> Kind:
    """The game that these `Rules` are for."""
    kind = next((each for each in map(named, GAMES) if each.rulebook.owns(rules)), named(DEFAULT))
    kind.rulebook.check(rules)
    return kind


def of_record(data: object) -> Kind:
    game = data.get("format") if isinstance(data, Mapping) else None
    if not isinstance(game, str) or not (game in GAMES or is_scorepad(game)):
        formats = " or ".join(f'"{each}"' for each in GAMES)
        raise RecordError(f'this is not a game record: it needs "format": {formats}')
    return named(game)
