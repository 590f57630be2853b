"""The listening socket, and the web server on it."""

import errno
import socket

import uvicorn

from dudo.engine.errors import DudoError
from dudo.server.addresses import Reach
from dudo.server.app import create_app
from dudo.server.rooms import Rooms
from dudo.server.transport import BoundedSocket, PromptHttp


def listen(host: str, port: int) -> socket.socket:
    """Bind before anything else starts, so that a port in use is a plain message."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, _, _, _, address = min(found, key=lambda info: info[0] != socket.AF_INET)
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=both)
    except (socket.gaierror, UnicodeError):
        raise DudoError(f"{host} is not an address of this machine") from None
    except OSError as error:
        reasons = {
            errno.EADDRINUSE: f"port {port} is already in use; stop what uses it, or pick another"
            " with --port",
            errno.EACCES: f"this user may not listen on port {port}; pick another with --port",
            errno.EADDRNOTAVAIL: f"{host} is not an address of this machine",
        }
        raise DudoError(reasons.get(error.errno or 0, str(error))) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def web_server(rooms: Rooms, reach: Reach) -> uvicorn.Server:
    class Http(PromptHttp):
        limits = rooms.node.limits

    class Socket(BoundedSocket):
        limits = rooms.node.limits

    config = uvicorn.Config(
        create_app(rooms, reach),
        http=Http,
        ws=Socket,
        ws_max_size=rooms.node.limits.message_bytes,
        ws_per_message_deflate=False,
        ws_ping_interval=15,
        ws_ping_timeout=15,
        lifespan="off",
        proxy_headers=bool(reach.proxies),
        forwarded_allow_ips=list(reach.proxies),
        server_header=False,
        access_log=False,
        log_config=None,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)
