"""What has come and gone is freed at once. Full collections are rare, so a cycle is a leak."""

import gc
import socket
import struct
from collections import Counter
from contextlib import suppress

import pytest
from websockets.frames import Frame, Opcode

from dudo.server.limits import Limits
from tests.server.guests import begin, play_out
from tests.server.process import eventually

SERVER_SIDE = ("dudo", "starlette", "uvicorn", "websockets.server", "h11", "uvloop", "_asyncio")
HANDSHAKE = (
    "GET /api/tables/{code}/live HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\n"
    "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n{more}\r\n"
)


def frame(payload, opcode=Opcode.TEXT):
    return Frame(opcode, payload).serialize(mask=True)


HELLO, GOODBYE = frame(b'{"type": "hello"}'), frame(b"\x03\xe8", Opcode.CLOSE)
SOCKETS = {
    "says goodbye": [HELLO, GOODBYE],
    "just goes": [HELLO],
    "says nothing": [],
    "is refused": [HELLO, frame(b'{"type": "start"}'), frame(b"{")],
    "has a wrong token": [frame(b'{"type": "hello", "token": "guess"}')],
    "breaks the protocol": [HELLO, b"\xff\xff\xff\xff"],
}
REQUESTS = {
    "the page": "GET / HTTP/1.1\r\nHost: here\r\n\r\n",
    "no such table": "GET /api/tables/X HTTP/1.1\r\nHost: here\r\n\r\n",
    "no such route": "GET /x HTTP/1.1\r\nHost: here\r\n\r\n",
    "a record": "GET /api/tables/{code}/record HTTP/1.1\r\nHost: here\r\n\r\n",
    "bad JSON": "POST /api/tables HTTP/1.1\r\nHost: here\r\nContent-Length: 1\r\n\r\n[",
    "rubbish": "rubbish\r\n\r\n",
    "another site's socket": HANDSHAKE.replace("{more}", "Origin: https://else.example\r\n"),
    "a bad handshake": HANDSHAKE.replace("{more}", "").replace("AAAA", ""),
}


@pytest.fixture
def left_behind(server):
    """Counts the server's objects that only the collector could free, since the last call."""

    def count():
        server.world.wait(0)
        gc.set_debug(gc.DEBUG_SAVEALL)
        gc.collect()
        gc.set_debug(0)
        kinds = [type(each) for each in gc.garbage]
        gc.garbage.clear()
        gc.collect()
        return Counter(k.__qualname__ for k in kinds if k.__module__.startswith(SERVER_SIDE))

    gc.disable()
    yield count
    gc.enable()


def visit(server, first, *later, reset):
    before = server.connections
    with socket.create_connection(("127.0.0.1", server.port), 10) as peer:
        for said in (first.encode(), *later):
            peer.sendall(said)
            with suppress(ConnectionResetError):
                peer.recv(1_000_000)
        peer.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", reset, 0))
    eventually(lambda: server.connections <= before and server.requests <= len(before))


@pytest.mark.parametrize("reset", [False, True])
def test_no_socket_or_request_leaves_a_cycle(server, left_behind, reset):
    code = begin(server)[0].code
    server.http.close()
    left_behind()
    found = {}
    for name, frames in SOCKETS.items():
        visit(server, HANDSHAKE.format(code=code, more=""), *frames, reset=reset)
        found[name] = left_behind()
    for name, request in REQUESTS.items():
        visit(server, request.format(code=code), reset=reset)
        found[name] = left_behind()
    assert {name: left for name, left in found.items() if left} == {}


def test_a_table_that_has_been_played_at_and_let_go_leaves_no_cycle(world, server, left_behind):
    left_behind()
    guests = begin(server, dice=2)
    play_out(guests)
    guests[0].do("add-bot")
    guests[0].do("start")
    guests[1].do("carry-sound", on=True)
    world.wait(20)
    guests[1].do("carry-sound", on=False)
    guests[2].do("carry-sound", on=True)
    for guest in guests:
        guest.close()
    eventually(lambda: server.count("dudo_sockets") == 0)
    world.wait(Limits().idle_seconds + 20)
    assert server.count("dudo_tables") == 0
    assert left_behind() == {}
