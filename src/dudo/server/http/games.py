"""The HTTP routes of games. A game's id outlives its table's code, and does not give it away."""

import re
from functools import partial
from itertools import count
from typing import NamedTuple

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from dudo.server.http.quotas import address_of
from dudo.server.http.readings import READINGS, read_as
from dudo.server.http.responses import long_json_response
from dudo.server.node import Node
from dudo.server.refusal import Refusal, or_refusal
from dudo.server.runtime.lanes import Locks
from dudo.server.store.base import Line, is_large

KEPT_ANSWERS, KEPT_BYTES = 64, 16_000_000


class _Answer(NamedTuple):
    seq: int
    """The game's last entry, when the log was read."""
    ticket: int
    """Requests with earlier tickets had all arrived by then."""
    body: bytes


def could_be_an_id(written: str) -> bool:
    return re.fullmatch(r"[\w-]{1,64}", written, re.ASCII) is not None


class Games:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._same_question, self._tickets = Locks(), count()
        self._kept: dict[tuple[str, str], _Answer] = {}

    def routes(self) -> list[Route]:
        return [
            Route(f"/api/games/{{id}}/{reading}", partial(self._asked, reading))
            for reading in READINGS
        ]

    async def answer(self, request: Request, game_id: str, reading: str) -> Response:
        """A whole table asks for the same thing at once, so it is worked out once and kept."""
        question, ticket = (game_id, reading), next(self._tickets)
        async with self._same_question[question]:
            answer = self._kept.get(question)
            if answer is None or answer.ticket < ticket:
                if await request.is_disconnected():
                    raise ClientDisconnect
                answer = await self._brought_up_to_date(answer, address_of(request), *question)
                self._keep(question, answer)
        return long_json_response(answer.body)

    async def _asked(self, reading: str, request: Request) -> Response:
        return await self.answer(request, request.path_params["id"], reading)

    async def _brought_up_to_date(
        self, kept: _Answer | None, asker: str, game_id: str, reading: str
    ) -> _Answer:
        ticket = next(self._tickets)
        lines = await self._node.store.read_game(game_id) if could_be_an_id(game_id) else []
        if not lines:
            raise Refusal("no-such-game")
        unchanged = kept and kept.seq == lines[-1].seq
        body = kept.body if kept and unchanged else await self._work_out(asker, reading, lines)
        if isinstance(body, str):
            raise Refusal(body)
        return _Answer(lines[-1].seq, ticket, body)

    async def _work_out(self, asker: str, reading: str, lines: list[Line]) -> bytes | str:
        """Nothing waits behind a job of a heavier sort than its own."""
        workers, entries = self._node.workers, [(line.at, line.body) for line in lines]
        sort = reading == "review", is_large(lines)
        if any(sort):
            return await workers.apart(asker, sort, or_refusal, read_as, reading, entries)
        return await workers.briefly(asker, or_refusal, read_as, reading, entries)

    def _keep(self, question: tuple[str, str], answer: _Answer) -> None:
        kept = self._kept
        kept.pop(question, None)
        room = KEPT_BYTES - len(answer.body)
        while kept and (
            len(kept) >= KEPT_ANSWERS or sum(len(a.body) for a in kept.values()) > room
        ):
            del kept[next(iter(kept))]
        kept[question] = answer
