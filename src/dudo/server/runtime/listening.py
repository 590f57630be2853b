"""The listening socket."""

import errno
import socket

from dudo.core.errors import DudoError
from dudo.server.runtime.addresses import EVERY_ADDRESS, adapters

WAITING_CONNECTIONS = 2048


def listen(host: str, port: int) -> socket.socket:
    """Bind before anything else starts, so that a port in use is a plain message."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, _, _, _, address = min(found, key=lambda info: info[0] != socket.AF_INET)
        if port and address[0] in EVERY_ADDRESS:
            _check_each_address(port)
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(
            address, family=family, backlog=WAITING_CONNECTIONS, dualstack_ipv6=both
        )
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


def _check_each_address(port: int) -> None:
    """Windows and macOS let us listen on all addresses while another program holds one of them.

    The links that we print would then open that program.
    """
    for address in {"127.0.0.1", *(address for _, address in adapters())}:
        try:
            socket.create_server((address, port)).close()
        except OSError as error:
            if error.errno != errno.EADDRNOTAVAIL:
                raise
