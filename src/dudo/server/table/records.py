"""What anyone may read of a game, from a table's log."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from dudo.core.kind import Status
from dudo.core.records import Record, RecordJson, write_record
from dudo.core.views import AnyShowdown
from dudo.server.refusal import Refusal
from dudo.server.table import entries as log
from dudo.server.table.rules import stored_rules

Entries = Sequence[tuple[float, str]]
"""A game's part of a log as it is stored, with the dates."""


class WholeGame(NamedTuple):
    """Secrets included."""

    record: Record[object]
    began: float
    last_moved: float


def game_in(entries: Entries) -> WholeGame:
    with suppress(ValueError):
        (began, started), *later = ((date, log.decode_entry(body)) for date, body in entries)
        if isinstance(started, log.Started):
            return _whole_game(began, started, later)
    raise Refusal("table-damaged")


def _whole_game(began: float, started: log.Started, later: Iterable[log.Dated]) -> WholeGame:
    events, last_moved = list(started.events), began
    for date, entry in later:
        if isinstance(entry, log.Moved):
            events += entry.events
            last_moved = date
    kind, rules, _ = stored_rules(started.format, started.rules)
    start = kind.new(rules, len(started.names), started.stakes)
    return WholeGame(Record(kind, rules, tuple(started.names), start, events), began, last_moved)


def record_and_status(game: Record[object]) -> tuple[RecordJson, Status]:
    """As many events as the game says are no secret, and where the whole game stands."""
    events, status = [], game.kind.status(game.start)
    for event, state in game.replay():
        events.append(event)
        status = game.kind.status(state)
    public = events[: status.public]
    record = write_record(game.kind, game.rules, game.players, public, status.places, game.stakes)
    return record, status


def showdowns_in(game: Record[object]) -> list[AnyShowdown]:
    """Those that stand: a scorepad may have taken some back."""
    found: list[AnyShowdown] = []
    for _, state in game.replay():
        status = game.kind.status(state)
        del found[status.rounds_ended :]
        if status.last and len(found) < status.rounds_ended:
            found.append(status.last)
    return found
