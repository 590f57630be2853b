"""The routes put together as one ASGI application."""

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Match, Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketClose

from dudo.server.http.clubs.door import Door
from dudo.server.http.clubs.files import ClubFiles
from dudo.server.http.clubs.pages import Clubs
from dudo.server.http.clubs.tables import ClubTables
from dudo.server.http.clubs.tournaments import Tournaments
from dudo.server.http.games import Games
from dudo.server.http.origins import Origins
from dudo.server.http.page import Page
from dudo.server.http.past import Past
from dudo.server.http.quotas import Quotas
from dudo.server.http.responses import json_response
from dudo.server.http.reviews import Reviews
from dudo.server.http.socket import LiveSocket
from dudo.server.http.tables import Tables
from dudo.server.refusal import Refusal
from dudo.server.rooms.directory import Rooms
from dudo.server.runtime.addresses import Reach
from dudo.server.store.base import StoreError
from dudo.server.wire import error_message

_STATUS = {
    "foreign-origin": 403,
    "locked": 403,
    "not-keeper": 403,
    "seats-drawn": 403,
    "no-such-table": 404,
    "no-such-club": 404,
    "no-such-result": 404,
    "no-such-season": 404,
    "no-such-tournament": 404,
    "no-such-sitting": 404,
    "not-on-roster": 404,
    "too-many-tournaments": 409,
    "tournament-on": 409,
    "tournament-over": 409,
    "tournament-moved-on": 409,
    "final-drawn": 409,
    "too-few-here": 409,
    "table-has-result": 409,
    "club-full": 409,
    "too-many-seasons": 409,
    "on-roster": 409,
    "retired": 409,
    "no-such-game": 404,
    "no-such-puzzle": 404,
    "table-full": 409,
    "name-taken": 409,
    "seat-in-use": 409,
    "no-review": 409,
    "no-review-yet": 409,
    "unknown-rules": 409,
    "too-large": 413,
    "import-too-large": 413,
    "table-damaged": 410,
    "game-too-long": 422,
    "socket-only": 426,
    "too-many-arrivals": 429,
    "too-many-changes": 429,
    "too-many-clubs": 429,
    "too-many-guesses": 429,
    "too-many-tables": 429,
    "outcome-unknown": 503,
    "server-busy": 503,
    "server-full": 503,
    "store-failed": 503,
}


def create_app(rooms: Rooms, reach: Reach, page: Page) -> ASGIApp:
    quotas, games, files = Quotas(rooms), Games(rooms.node), page.routes(reach.public_url)
    origins, door = Origins(reach.public_url, rooms.node.clock), Door(quotas)

    async def live(socket: WebSocket) -> None:
        await LiveSocket(socket, quotas).run()

    async def not_upgraded(request: Request) -> Response:
        origins.note_lost_upgrade(request.headers)
        raise Refusal("socket-only")

    async def refused(request: Request, error: Exception) -> Response:
        if isinstance(error, ClientDisconnect):
            return Response(status_code=400)
        return _answer(rooms.node.refusal_for(error))

    app = Starlette(
        routes=[
            WebSocketRoute("/api/tables/{code}/live", live),
            *Tables(quotas, games, reach).routes(),
            *games.routes(),
            *ClubFiles(door).routes(),
            *Past(quotas).routes(),
            *Reviews(quotas).routes(),
            *Clubs(door).routes(),
            *ClubTables(door).routes(),
            *Tournaments(door).routes(),
            *files,
            Route("/api/tables/{code}/live", not_upgraded),
        ],
        exception_handlers=dict.fromkeys((Refusal, StoreError, ClientDisconnect), refused),
    )

    def is_a_page_file(scope: Scope) -> bool:
        return any(route.matches(scope)[0] is Match.FULL for route in files)

    async def from_our_page_only(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["client"] and scope["server"]:
            reach.note_visit(scope["client"][0], scope["server"][0])
        if origins.is_ours(Headers(scope=scope)) or is_a_page_file(scope):
            await app(scope, receive, send)
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            await _answer(Refusal("foreign-origin"))(scope, receive, send)

    return from_our_page_only


def _answer(refusal: Refusal) -> Response:
    return json_response(error_message(refusal), _STATUS.get(refusal.code, 400))
