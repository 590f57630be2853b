"""uvicorn, set up for the tables, and changed where it would go deaf or stop with a traceback."""

import asyncio
import errno
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from collections.abc import Iterable, Iterator
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from dudo.server.http.app import create_app
from dudo.server.http.page import Page
from dudo.server.rooms.directory import Rooms
from dudo.server.runtime.addresses import Reach
from dudo.server.runtime.backlog import Backlog
from dudo.server.runtime.listening import WAITING_CONNECTIONS
from dudo.server.runtime.outbox import Outbox
from dudo.server.runtime.transport import BoundedSocket, PromptHttp

LAST_ANSWERS = 2.0
"""Seconds that requests get to finish, once the server is told to stop."""

_MAPPED = IPv6Network("::ffff:0:0/96")
_NO_ROOM = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)


def web_server(rooms: Rooms, reach: Reach, page: Page) -> uvicorn.Server:
    class Http(PromptHttp):
        limits = rooms.node.limits
        backlog = Backlog(limits)

    class Socket(BoundedSocket):
        backlog, outbox = Http.backlog, Outbox()

    config = uvicorn.Config(
        _ending_quietly(create_app(rooms, reach, page)),
        http=Http,
        ws=Socket,
        ws_max_size=rooms.node.limits.message_bytes,
        ws_per_message_deflate=False,
        ws_ping_interval=15,
        ws_ping_timeout=15,
        lifespan="off",
        backlog=WAITING_CONNECTIONS,
        proxy_headers=bool(reach.proxies),
        forwarded_allow_ips=[str(network) for network in _spelt_both_ways(reach.proxies)],
        server_header=False,
        access_log=False,
        log_config=None,
    )
    return _Server(config)


def _spelt_both_ways(networks: Iterable[str]) -> Iterator[IPv4Network | IPv6Network]:
    """To a server that listens on `::`, the peer 127.0.0.1 is ::ffff:127.0.0.1."""
    for network in map(ip_network, networks):
        yield network
        first = network.network_address
        if isinstance(network, IPv4Network):
            yield IPv6Network((_MAPPED[int(first)], network.prefixlen + _MAPPED.prefixlen))
        elif network.subnet_of(_MAPPED):
            yield IPv4Network((first.packed[-4:], network.prefixlen - _MAPPED.prefixlen))


def _ending_quietly(app: ASGIApp) -> ASGIApp:
    async def until_cancelled(scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(asyncio.CancelledError):
            await app(scope, receive, send)

    return until_cancelled


class _Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        # After one failed accept, Windows' loop closes the listener (CPython issue 93821).
        by_hand = isinstance(asyncio.get_running_loop(), BaseProactorEventLoop)
        await super().startup([] if by_hand else sockets)
        listeners = sockets if sockets and by_hand else []
        self._accepting = [asyncio.create_task(self._accept(each)) for each in listeners]

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self._accepting:
            task.cancel()
        await asyncio.gather(*self._accepting, return_exceptions=True)
        ending = asyncio.create_task(super().shutdown(sockets))
        await asyncio.wait([ending], timeout=LAST_ANSWERS)
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await asyncio.sleep(0)  # So that the requests know that nobody waits for their answers.
        for request in self.server_state.tasks:
            request.cancel()
        await ending

    async def _accept(self, listener: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        listener.setblocking(False)
        while True:
            try:
                connection, _ = await loop.sock_accept(listener)
                await loop.connect_accepted_socket(self._protocol, connection)
            except OSError as error:
                await asyncio.sleep(1 if error.errno in _NO_ROOM else 0)

    def _protocol(self) -> asyncio.Protocol:
        return self.config.http_protocol_class(  # type: ignore[call-arg]
            config=self.config, server_state=self.server_state, app_state=self.lifespan.state
        )
