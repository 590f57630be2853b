"""What a game's log can be read as. It may be read in another process, so this imports little."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import msgspec

from dudo.engine.rules import Rules
from dudo.engine.shapes import RecordJson, showdown_json
from dudo.review import review
from dudo.server.protocol import ReviewAnswer
from dudo.server.table.entries import Started, decode_entry
from dudo.server.table.records import public_record, showdowns_in


def _showdowns(record: RecordJson) -> object:
    return {"showdowns": [showdown_json(showdown) for showdown in showdowns_in(record)]}


def _review(record: RecordJson) -> ReviewAnswer:
    return ReviewAnswer("dudo-game", Rules.from_dict(record["rules"]), review(record))


READINGS: dict[str, Callable[[RecordJson], object]] = {
    "record": lambda record: record,
    "showdowns": _showdowns,
    "review": _review,
}


def read_as(reading: str, entries: Sequence[str]) -> bytes | None:
    """JSON, from the game up to its last showdown; None if the log is damaged."""
    with suppress(ValueError):
        started, *later = map(decode_entry, entries)
        if isinstance(started, Started):
            return msgspec.json.encode(READINGS[reading](public_record(started, later)))
    return None
