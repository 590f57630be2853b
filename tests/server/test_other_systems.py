"""What Windows, macOS and other Pythons do differently, played here by stand-ins."""

import asyncio
import gc
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from select import select

import pytest

from dudo.engine.errors import DudoError
from dudo.server.runtime.interpreter import tune_interpreter
from dudo.server.runtime.listening import listen
from tests.server.guests import begin, play_out
from tests.server.harness import World
from tests.server.process import eventually


class Proactor:
    """Windows' completion port, for the real loop. Its first accept meets a reset connection."""

    def __init__(self):
        self._waiting, self._resets = {}, 1

    def set_loop(self, loop):
        self._loop = loop

    def accept(self, listener):
        def accept():
            connection, address = listener.accept()
            connection.setblocking(False)
            if self._resets:
                self._resets -= 1
                connection.close()
                raise OSError(22, "The specified network name is no longer available")
            return connection, address

        return self._when_readable(listener, accept)

    def recv(self, connection, size):
        return self._when_readable(connection, lambda: connection.recv(size))

    def recv_into(self, connection, buffer):
        return self._when_readable(connection, lambda: connection.recv_into(buffer))

    def send(self, connection, data):
        future = self._loop.create_future()
        self._finish(future, lambda: connection.sendall(data) or len(data))
        return future

    def select(self, timeout):
        self._waiting = {s: job for s, job in self._waiting.items() if not job[0].done()}
        for ready in select([s for s in self._waiting if s.fileno() >= 0], [], [], timeout)[0]:
            self._finish(*self._waiting.pop(ready))
        return []

    def close(self):
        pass

    def _stop_serving(self, listener):
        pass

    def _when_readable(self, connection, operation):
        self._waiting[connection] = self._loop.create_future(), operation
        return self._waiting[connection][0]

    def _finish(self, future, operation):
        try:
            future.set_result(operation())
        except OSError as error:
            future.set_exception(error)


class WindowsLoop(BaseProactorEventLoop):
    def __init__(self):
        super().__init__(Proactor())
        self.call_soon(self._loop_self_reading)


def in_a_thread(function, *arguments):
    """Once a browser test has run, Playwright keeps an event loop going in the main thread."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(function, *arguments).result()


@pytest.fixture
def windows(tmp_path):
    # Off the main thread, so that the loop leaves the process's signals alone.
    with closing(World(tmp_path, lambda: in_a_thread(WindowsLoop))) as world:
        yield world


def knock(port):
    with socket.create_connection(("127.0.0.1", port), 10) as peer, suppress(ConnectionError):
        peer.recv(1)


def test_the_stand_in_makes_asyncios_own_server_go_deaf(windows):
    with listen("127.0.0.1", 0) as listener:
        windows.run(windows.loop.create_server(asyncio.Protocol, sock=listener))
        knock(listener.getsockname()[1])
        assert eventually(lambda: listener.fileno() == -1)


def test_a_connection_reset_during_accept_does_not_close_the_door(windows):
    server = windows.serve()
    knock(server.port)
    assert play_out(begin(server, dice=1))["winner"] is not None


@pytest.fixture
def lenient_binding(monkeypatch):
    """As on Windows and macOS, a bind to every address ignores who holds a single one."""
    create_server = socket.create_server

    def lenient(address, **options):
        return create_server(("127.0.0.1", 0) if address[0] == "0.0.0.0" else address, **options)

    monkeypatch.setattr(socket, "create_server", lenient)


@pytest.mark.usefixtures("lenient_binding")
def test_a_port_that_another_program_holds_on_loopback_is_in_use():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(DudoError, match=f"port {port} is already in use"):
            listen("0.0.0.0", port)
    listen("0.0.0.0", port).close()


@pytest.mark.parametrize(("default", "tuned"), [((700, 10, 10), True), ((2000, 10, 0), False)])
def test_an_incremental_collector_keeps_its_own_thresholds(monkeypatch, default, tuned):
    changes = []
    monkeypatch.setattr(sys, "setswitchinterval", lambda _: None)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    monkeypatch.setattr(gc, "get_threshold", lambda: default)
    monkeypatch.setattr(gc, "set_threshold", lambda *new: changes.append(new))

    async def serve():
        tune_interpreter()

    in_a_thread(asyncio.run, serve())
    assert bool(changes) is tuned
