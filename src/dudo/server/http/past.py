"""The HTTP routes that list games: a table's, and any that are asked for by their ids."""

from collections.abc import Sequence

from msgspec import convert
from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dudo.dates import write_date
from dudo.server.http.games import could_be_an_id
from dudo.server.http.quotas import Quotas, address_of
from dudo.server.http.responses import json_response
from dudo.server.http.summaries import Summaries
from dudo.server.protocol import PastGame, PastGames
from dudo.server.refusal import Refusal
from dudo.server.store.games import GameStore, Listed
from dudo.server.table.summaries import Summary

USUAL_PAGE, MOST_AT_ONCE = 20, 50


class Past:
    def __init__(self, quotas: Quotas) -> None:
        node = quotas.rooms.node
        self._quotas, self._store, self._summaries = quotas, GameStore(node.store), Summaries(node)

    def routes(self) -> list[Route]:
        return [
            Route("/api/tables/{code}/games", self.at_table),
            Route("/api/games", self.several),
            Route("/api/games/{id}", self.one),
        ]

    async def at_table(self, request: Request) -> Response:
        query, before = request.query_params, None
        limit = _limit(query.get("limit", str(USUAL_PAGE)))
        room = await self._quotas.find(request.path_params["code"], address_of(request))
        if "before" in query:
            before = await self._named(query["before"])
            if before.table != room.id:
                raise Refusal("no-such-game")
        listed = await self._store.at_table(room.id, before.seq if before else None, limit + 1)
        following = listed[limit - 1].id if len(listed) > limit else None
        return json_response(PastGames(await self._readable(listed[:limit], request), following))

    async def several(self, request: Request) -> Response:
        ids = ids_in(request)
        listed = await self._store.named(ids)
        listed.sort(key=lambda game: ids.index(game.id))
        return json_response(PastGames(await self._readable(listed, request), None))

    async def one(self, request: Request) -> Response:
        game = await self._named(request.path_params["id"])
        found = await self._summaries.of([game], address_of(request))
        if isinstance(summary := found.get(game.id, "no-such-game"), str):
            raise Refusal(summary)
        return json_response(_told(game, summary))

    async def _named(self, game: str) -> Listed:
        listed = await self._store.named([game] if could_be_an_id(game) else [])
        if not listed:
            raise Refusal("no-such-game")
        return listed[0]

    async def _readable(self, games: Sequence[Listed], request: Request) -> list[PastGame]:
        """One damaged game does not spoil a list."""
        found = await self._summaries.of(games, address_of(request))
        both = ((game, found.get(game.id)) for game in games)
        return [_told(game, summary) for game, summary in both if isinstance(summary, Summary)]


def ids_in(request: Request) -> list[str]:
    ids = dict.fromkeys(request.query_params.get("ids", "").split(","))
    if len(ids) > MOST_AT_ONCE:
        raise Refusal("bad-message", reason=f"`ids` names at most {MOST_AT_ONCE} games")
    return list(filter(could_be_an_id, ids))


def _limit(written: str) -> int:
    if written not in map(str, range(1, MOST_AT_ONCE + 1)):
        raise Refusal("bad-message", reason=f"`limit` is a whole number from 1 to {MOST_AT_ONCE}")
    return int(written)


def _told(game: Listed, summary: Summary) -> PastGame:
    ended = None if summary.ended is None else write_date(summary.ended)
    return convert(asdict(summary) | {"began": write_date(game.began), "ended": ended}, PastGame)
