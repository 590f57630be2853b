"""The public record of a game, from a table's log."""

from collections.abc import Iterable

from dudo.engine.moves import Calza, Doubt, Played
from dudo.engine.record import read_event, read_record, write_record
from dudo.engine.rules import Rules
from dudo.engine.shapes import RecordJson
from dudo.engine.state import Showdown
from dudo.server.table import entries as log


def public_record(started: log.Started, later: Iterable[log.Entry]) -> RecordJson:
    """The game up to its last showdown: the round in play is still secret."""
    written = list(started.events)
    for entry in later:
        if isinstance(entry, log.Moved):
            written += entry.events
    events = [read_event(event) for event in written]

    public = len(started.events) - 1  # The rolls for seats and the first player, not the deal.
    for index, event in enumerate(events):
        if isinstance(event, Played) and isinstance(event.move, Doubt | Calza):
            public = index + 1
    return write_record(Rules.from_dict(started.rules), started.names, events[:public])


def showdowns_in(record: RecordJson) -> list[Showdown]:
    lasts = (state.last for _, state in read_record(record).replay())
    return list({last.round: last for last in lasts if last}.values())
