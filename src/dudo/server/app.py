"""The routes put together as one ASGI application."""

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketClose

from dudo.server.addresses import Reach
from dudo.server.api import Api
from dudo.server.door import Door
from dudo.server.games import Games
from dudo.server.live import LiveSocket
from dudo.server.refusal import Refusal
from dudo.server.rooms import Rooms
from dudo.server.store.base import StoreError
from dudo.server.wire import error_message, json_response

_STATUS = {
    "foreign-origin": 403,
    "locked": 403,
    "no-such-table": 404,
    "no-such-game": 404,
    "table-full": 409,
    "seat-in-use": 409,
    "too-large": 413,
    "table-damaged": 410,
    "too-many-arrivals": 429,
    "too-many-guesses": 429,
    "too-many-tables": 429,
    "outcome-unknown": 503,
    "server-full": 503,
    "store-failed": 503,
}


def create_app(rooms: Rooms, reach: Reach) -> ASGIApp:
    door, games = Door(rooms), Games(rooms.node)

    async def live(socket: WebSocket) -> None:
        await LiveSocket(socket, door).run()

    async def refused(request: Request, error: Exception) -> Response:
        if isinstance(error, ClientDisconnect):
            return Response(status_code=400)
        return _answer(rooms.node.refusal_for(error))

    app = Starlette(
        routes=[
            WebSocketRoute("/api/tables/{code}/live", live),
            *Api(door, games, reach).routes(),
            *games.routes(),
            *rooms.node.page.routes(),
        ],
        exception_handlers=dict.fromkeys((Refusal, StoreError, ClientDisconnect), refused),
    )

    async def from_our_page_only(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["client"] and scope["server"]:
            reach.note_visit(scope["client"][0], scope["server"][0])
        if _is_ours(Headers(scope=scope), reach.public_url):
            await app(scope, receive, send)
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            await _answer(Refusal("foreign-origin"))(scope, receive, send)

    return from_our_page_only


def _is_ours(headers: Headers, public_url: str | None) -> bool:
    """Whether a request is from our own page, or from a program, which sends no `Origin`."""
    origin = headers.get("origin")
    if origin is None or origin == public_url:
        return True
    return origin.partition("://")[2].lower() == headers.get("host", "?").lower()


def _answer(refusal: Refusal) -> Response:
    return json_response(error_message(refusal), _STATUS.get(refusal.code, 400))
