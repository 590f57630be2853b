"""What a game's log can be read as. It may be read in another process, so this imports little."""

from collections.abc import Callable

import msgspec

from dudo.coaching.judging import plain_review
from dudo.core.records import RecordJson
from dudo.core.writing import to_json
from dudo.dates import dated
from dudo.server.protocol import ReviewAnswer
from dudo.server.reviews.jobs import reviewable
from dudo.server.table.records import Entries, WholeGame, game_in, record_and_status, showdowns_in


def _record(game: WholeGame) -> RecordJson:
    record, status = record_and_status(game.record)
    return dated(record, game.began, game.last_moved if status.is_over else None)


def _showdowns(game: WholeGame) -> object:
    return {"showdowns": to_json(showdowns_in(game.record))}


def _review(whole: WholeGame) -> ReviewAnswer:
    game, review = whole.record, plain_review(reviewable(whole))
    return ReviewAnswer(game.kind.format, game.rules.to_dict(), to_json(review))


READINGS: dict[str, Callable[[WholeGame], object]] = {
    "record": _record,
    "showdowns": _showdowns,
    "review": _review,
}


def read_as(reading: str, entries: Entries) -> bytes:
    """JSON that holds no secret."""
    return msgspec.json.encode(READINGS[reading](game_in(entries)))
