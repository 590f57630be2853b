"""Writing a game as a record, and reading one that may be broken in any way."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NotRequired, TypedDict

from dudo.core.errors import DudoError, RecordError, RulesError
from dudo.core.events import Event
from dudo.core.kind import Kind, KindOf, S_co
from dudo.core.options import AnyRules, Value
from dudo.core.places import Places
from dudo.core.reading import read_event, read_field
from dudo.core.stakes import Stakes, handicap
from dudo.core.writing import Json, event_json

VERSION, WITH_STAKES = 1, 2
"""Only a game with a handicap needs version 2. In version 1, `stakes` is its writer's own data."""


class RecordJson(TypedDict):
    format: str
    version: int
    rules: dict[str, Value]
    players: list[str]
    stakes: NotRequired[list[int]]
    places: list[int | None]
    events: list[Json]
    began: NotRequired[str | None]
    ended: NotRequired[str | None]


@dataclass(frozen=True, slots=True)
class Record(Generic[S_co]):
    """A record whose head is sound. Its events are checked as they are replayed."""

    kind: KindOf[S_co]
    rules: AnyRules
    players: tuple[str, ...]
    start: S_co
    events: Sequence[object]
    began: object = None
    """As it was written, which may be anything."""

    @property
    def stakes(self) -> Stakes | None:
        """Its handicap."""
        return handicap(self.kind.stakes(self.start), self.kind.first_stake(self.rules))

    def replay(self) -> Iterator[tuple[Event, S_co]]:
        """Each event with the state that it leads to, up to a `RecordError` at a bad one."""
        state = self.start
        for index, written in enumerate(self.events):
            try:
                event = read_event(self.kind, written)
                state = self.kind.apply(state, event)
            except DudoError as error:
                raise RecordError(str(error), index) from None
            yield event, state


def write_record(
    kind: Kind,
    rules: AnyRules,
    players: Iterable[str],
    events: Iterable[Event],
    places: Places,
    stakes: Stakes | None = None,
) -> RecordJson:
    record: RecordJson = {
        "format": kind.format,
        "version": VERSION,
        "rules": rules.to_dict(),
        "players": list(players),
        "places": list(places),
        "events": [event_json(event) for event in events],
    }
    if stakes:
        record["version"], record["stakes"] = WITH_STAKES, list(stakes)
    return record


def read_record(kind: KindOf[S_co], data: object) -> Record[S_co]:
    """The events alone say how a game went, so `places` and the dates are never checked."""
    if not isinstance(data, Mapping) or data.get("format") != kind.format:
        game = kind.rulebook.title
        raise RecordError(
            f'this is not a game record of {game}: it needs "format": "{kind.format}"'
        )
    if (version := read_field(data, "version", int)) not in (VERSION, WITH_STAKES):
        raise RecordError(
            f"the record is of version {version};"
            f" this Dudo reads versions {VERSION} and {WITH_STAKES}"
        )
    stakes = read_field(data, "stakes", list) if version == WITH_STAKES else None
    players = read_field(data, "players", list)
    if not all(isinstance(name, str) for name in players):
        raise RecordError('"players" is a list of names')
    try:
        rules = kind.rulebook.read_alone(data.get("rules", {}))
        start = kind.new(rules, len(players), stakes)
    except RulesError as error:
        raise RecordError(str(error)) from None
    events = read_field(data, "events", list)
    return Record(kind, rules, tuple(players), start, events, data.get("began"))
