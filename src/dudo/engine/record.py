"""Writing a game as a record, and reading one that may be broken in any way."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from reprlib import repr as brief
from typing import NamedTuple, TypeVar

from dudo.engine.errors import DudoError, RecordError, RulesError
from dudo.engine.moves import Bid, Event, Faces, Move, Palifico, Played, Roll
from dudo.engine.rules import Rules
from dudo.engine.seating import new_game
from dudo.engine.shapes import MOVE_TYPES, RecordJson, event_json
from dudo.engine.state import State
from dudo.engine.transition import apply

VERSION = 1

T = TypeVar("T")

_KINDS = {
    int: "a whole number",
    bool: "true or false",
    str: "a text",
    list: "a list",
}
_MOVES = {name: move for move, name in MOVE_TYPES.items()}


class Record(NamedTuple):
    """A record whose head is sound. Its events are checked as they are replayed."""

    players: tuple[str, ...]
    start: State
    events: Sequence[object]

    def replay(self) -> Iterator[tuple[Event, State]]:
        """Each event with the state that it leads to, up to a `RecordError` at a bad one."""
        state = self.start
        for index, written in enumerate(self.events):
            try:
                event = read_event(written)
                state = apply(state, event)
            except DudoError as error:
                raise RecordError(str(error), index) from None
            yield event, state


def write_record(rules: Rules, players: Iterable[str], events: Iterable[Event]) -> RecordJson:
    return {
        "format": "dudo-game",
        "version": VERSION,
        "rules": rules.to_dict(),
        "players": list(players),
        "events": [event_json(event) for event in events],
    }


def read_record(data: object) -> Record:
    if not isinstance(data, Mapping) or data.get("format") != "dudo-game":
        raise RecordError('this is not a game record: it needs "format": "dudo-game"')
    if (version := _field(data, "version", int)) != VERSION:
        raise RecordError(f"the record is of version {version}; this Dudo reads version {VERSION}")
    players = _field(data, "players", list)
    if not all(isinstance(name, str) for name in players):
        raise RecordError('"players" is a list of names')
    try:
        start = new_game(Rules.from_dict(data.get("rules", {})), len(players))
    except RulesError as error:
        raise RecordError(str(error)) from None
    return Record(tuple(players), start, _field(data, "events", list))


def read_event(data: object, sender: int | None = None) -> Event:
    """An event from JSON. A move may leave its player out if its `sender` is known."""
    if not isinstance(data, Mapping):
        raise RecordError(f'an event is an object with a "type", not {brief(data)}')
    if data.get("type") == "roll":
        return Roll(tuple(_faces(faces, "dice") for faces in _field(data, "dice", list)))
    move = read_move(data)
    player = _field(data, "player", int) if sender is None or "player" in data else sender
    return Played(player, move)


def read_move(data: Mapping[str, object]) -> Move:
    kind = _field(data, "type", str)
    if kind == "bid":
        show = () if data.get("show") is None else _faces(data["show"], "show")
        return Bid(_field(data, "quantity", int), _field(data, "face", int), show)
    if kind == "palifico":
        return Palifico(_field(data, "play", bool))
    if kind not in _MOVES:
        raise RecordError(f"unknown type {brief(kind)}; events are roll, {', '.join(_MOVES)}")
    plain: Move = _MOVES[kind]()
    return plain


def _field(data: Mapping[str, object], name: str, kind: type[T]) -> T:
    if name not in data:
        raise RecordError(f'"{name}" is missing')
    value = data[name]
    if type(value) is not kind:
        raise RecordError(f'"{name}" is {_KINDS[kind]}, not {brief(value)}')
    return value


def _faces(value: object, name: str) -> Faces:
    if not isinstance(value, list) or any(type(face) is not int for face in value):
        raise RecordError(f'"{name}" needs a list of faces, not {brief(value)}')
    return tuple(value)
