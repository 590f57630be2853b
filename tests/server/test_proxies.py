"""Behind a proxy that is set up in the usual wrong ways, the host is told what to mend."""

import socket

import pytest

from dudo.server.http.page import BUILT
from dudo.server.limits import Limits

ELSEWHERE = {"Origin": "https://dudo.example.org"}


class DualStack(socket.socket):
    """Like a listener on `::`, it knows its IPv4 peers by their IPv6 spelling."""

    def __init__(self):
        super().__init__(socket.AF_INET6)
        self.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        self.bind(("::ffff:127.0.0.1", 0))
        self.listen()


@pytest.mark.parametrize("dual_stack", [False, True])
@pytest.mark.parametrize(
    ("proxy", "second"),
    [("192.0.2.9", 429), ("127.0.0.1", 201), ("127.0.0.0/8", 201), ("::ffff:127.0.0.1", 201)],
)
def test_a_forwarded_address_counts_only_from_a_named_proxy(world, proxy, second, dual_stack):
    listener = DualStack() if dual_stack else None
    server = world.serve(limits=Limits(hourly_tables=1), proxies=(proxy,), listener=listener)

    def opens(address):
        headers = {"X-Forwarded-For": address}
        return server.http.post("/api/tables", json={"name": "Ann"}, headers=headers).status_code

    assert [opens("2001:db8::1"), opens("192.0.2.1"), opens("2001:db8::2")] == [201, second, 429]


def test_with_no_proxy_named_no_forwarded_address_counts(world):
    server = world.serve(limits=Limits(hourly_tables=1))
    answers = [
        server.http.post("/api/tables", json={"name": "Ann"}, headers={"X-Forwarded-For": address})
        for address in ("192.0.2.1", "192.0.2.2")
    ]
    assert [answer.status_code for answer in answers] == [201, 429]


def test_the_pages_own_files_load_from_any_origin(server):
    assets = [f"/assets/{path.name}" for path in (BUILT / "assets").iterdir()]
    for path in ("/", "/t/ABCDE", "/worker.js", "/licenses.txt", *assets):
        assert server.http.get(path, headers=ELSEWHERE).status_code == 200, path
    assert "preact" in server.http.get("/licenses.txt").text


def test_the_host_is_told_once_a_minute_to_name_the_public_url(launch, tmp_path):
    server = launch(str(tmp_path / "games.sqlite3"))
    for _ in range(3):
        answer = server.http.post("/api/tables", json={"name": "Ann"}, headers=ELSEWHERE)
        assert (answer.status_code, answer.json()["code"]) == (403, "foreign-origin")
    [told] = server.events("a page at another address was refused")
    assert (told["origin"], "--public-url" in told["advice"]) == (ELSEWHERE["Origin"], True)


def test_the_public_url_is_let_in(world):
    server = world.serve(public_url=ELSEWHERE["Origin"])
    assert server.http.post("/api/tables", json={"name": "Ann"}, headers=ELSEWHERE).is_success


def test_the_host_is_told_when_a_proxy_drops_the_upgrade(server, caplog):
    answer = server.http.get("/api/tables/X/live", headers={"Sec-WebSocket-Key": "A" * 22 + "=="})
    assert (answer.status_code, answer.json()["code"]) == (426, "socket-only")
    assert caplog.messages == ["a proxy keeps WebSockets out"]
