"""The HTTP routes of games. A game's id outlives its table's code, and does not give it away."""

import asyncio
import re
from collections.abc import Callable
from functools import lru_cache, partial

from msgspec import Raw
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dudo.engine.rules import Rules
from dudo.engine.shapes import RecordJson, showdown_json
from dudo.review import review
from dudo.server.node import Node
from dudo.server.protocol import ReviewAnswer
from dudo.server.refusal import Refusal
from dudo.server.store.base import Line
from dudo.server.table.entries import Started, decode_entry
from dudo.server.table.records import public_record, showdowns_in
from dudo.server.wire import encode, json_response

Reading = Callable[[RecordJson], object]


def as_recorded(record: RecordJson) -> RecordJson:
    return record


class Games:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._one_at_a_time = asyncio.Lock()

    def routes(self) -> list[Route]:
        readings = {"record": as_recorded, "showdowns": _showdowns, "review": _review}
        return [
            Route(f"/api/games/{{id}}/{name}", partial(self._asked, reading))
            for name, reading in readings.items()
        ]

    async def answer(self, game_id: str, reading: Reading) -> Response:
        """From the game up to its last showdown. Busy threads slow every table, so one works."""
        plausible = re.fullmatch(r"[\w-]{1,64}", game_id, re.ASCII)
        async with self._one_at_a_time:
            lines = await self._node.store.read_game(game_id) if plausible else []
            if not lines:
                raise Refusal("no-such-game")
            return json_response(await self._node.think(_read, tuple(lines), reading))

    async def _asked(self, reading: Reading, request: Request) -> Response:
        return await self.answer(request.path_params["id"], reading)


@lru_cache(maxsize=16)
def _read(lines: tuple[Line, ...], reading: Reading) -> Raw:
    """Kept, because a whole table asks for the same review at once."""
    try:
        started, *later = (decode_entry(line.body) for line in lines)
        if isinstance(started, Started):
            return Raw(encode(reading(public_record(started, later))))
    except ValueError:
        pass
    raise Refusal("table-damaged")


def _showdowns(record: RecordJson) -> object:
    return {"showdowns": [showdown_json(showdown) for showdown in showdowns_in(record)]}


def _review(record: RecordJson) -> ReviewAnswer:
    return ReviewAnswer(Rules.from_dict(record["rules"]), review(record))
