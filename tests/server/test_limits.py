"""Past a limit the refusal is quick and clear, and a whole party fits under every one."""

import json
import socket
import threading
from contextlib import ExitStack, contextmanager

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from dudo import Doubt
from dudo.engine.errors import DudoError
from dudo.server.limits import Limits
from tests.server.guests import PLAIN, Guest, begin, gather, join, open_table, play_out
from tests.server.process import eventually

ROOMY = dict.fromkeys(["unsent_bytes", "all_unsent_bytes", "minutely_changes"], 10**9)
ROOMY["stalled_seconds"] = 999


def loud_table(server):
    ann = open_table(server)
    for _ in range(99):
        ann.do("add-bot", name="🎲" * 40)
    return ann


def stir(host):
    host.do("settings", settings={"locked": not host.table["settings"]["locked"]})
    host.heard.clear()


@contextmanager
def deaf_watcher(beside):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", beside.server.port))
    url = f"ws://127.0.0.1:{beside.server.port}/api/tables/{beside.code}/live"
    with connect(url, sock=narrow, max_queue=1, close_timeout=0) as deaf:
        deaf.send('{"type": "hello"}')
        yield deaf


def post(server, route, body, **settings):
    answer = server.http.post(f"/api/tables{route}", json=body, **settings)
    return answer.status_code, answer.json().get("code")


def test_a_hundred_guests_behind_one_address_join_with_typos(server):
    ann = open_table(server)
    ann.close()
    for number in range(99):
        for typo in ("B", "C", "H"):
            assert post(server, f"/{ann.code}{typo}/players", {"name": "Guest"})[0] == 404
        assert post(server, f"/{ann.code}/players", {"name": f"Guest {number}"})[0] == 201
    assert post(server, f"/{ann.code}/players", {"name": "One more"}) == (409, "table-full")


def test_a_guesser_learns_nothing_more_but_a_token_still_works(world):
    server = world.serve(limits=Limits(hourly_missed_codes=3))
    guests = begin(server, dice=1)
    code = guests[0].code
    assert [server.http.get("/api/tables/X").status_code for _ in range(4)] == [404, 404, 404, 429]
    for tried, token in ((code, None), (code, "guess"), ("X", None), ("X", "guess")):
        assert Guest(server, tried, token).greeting["code"] == "too-many-guesses"
    assert post(server, f"/{code}/players", {"name": "Eve"}) == (429, "too-many-guesses")
    assert play_out([guest.again() for guest in guests])["winner"] is not None
    world.wait(3600)
    assert join(server, code, "Late").table["you"] == 3


def test_tables_arrivals_spectators_and_tabs_are_bounded(world):
    limits = Limits(tables=1, hourly_arrivals=1, spectators=1, sockets_per_seat=2)
    server = world.serve(limits=limits)
    ann, _ = gather(server, 2)
    assert post(server, "", {"name": "Cy"}) == (503, "server-full")
    assert post(server, f"/{ann.code}/players", {"name": "Cy"}) == (429, "too-many-arrivals")
    watchers = [Guest(server, ann.code, None).greeting for _ in range(2)]
    assert [told["code"] for told in watchers] == [ann.code, "too-many-spectators"]
    ann.catch_up()
    assert [ann.again().table["you"] for _ in range(2)] == [0, 0]
    assert ann.receive()["code"] == "too-many-tabs"


def test_size_and_nesting_are_bounded(server):
    assert post(server, "", {"name": "x" * 20_000}) == (413, "too-large")
    deep = json.loads("[" * 17 + "]" * 17)
    assert post(server, "", {"name": "Ann", "extra": deep}) == (400, "too-deep")
    ann = open_table(server, name='\\"' + "[" * 30)
    assert ann.ask("start", extra=deep) == "too-deep"
    ann.socket.send("x" * 20_000)
    with pytest.raises(ConnectionClosed, match="1009"):
        ann.receive()


def test_sockets_that_never_speak_are_closed(world):
    server = world.serve(limits=Limits(hello_seconds=1))
    url = f"ws://127.0.0.1:{server.port}/api/tables/X/live"
    with socket.create_connection(("127.0.0.1", server.port), 10) as bare:
        bare.sendall(b"GET / HTTP/1.1\r\n")
        with connect(url, proxy=None) as silent:
            assert json.loads(silent.recv(10))["code"] == "no-hello"
        assert bare.recv(1) == b""


def test_many_silent_sockets_hurry_the_next_but_turn_away_no_token(world):
    server = world.serve(limits=Limits(silent_sockets=1, hello_seconds=60))
    ann = open_table(server)
    url = f"ws://127.0.0.1:{server.port}/api/tables/{ann.code}/live"
    with connect(url, proxy=None), connect(url, proxy=None) as second:
        assert ann.again().table["you"] == 0
        assert json.loads(second.recv(10))["code"] == "no-hello"


@pytest.mark.parametrize("limit", [{"unsent_bytes": 100_000}, {"stalled_seconds": 1}])
def test_a_client_that_stops_reading_is_dropped_and_its_table_plays_on(world, limit):
    server = world.serve(limits=Limits(**ROOMY | limit))
    ann = loud_table(server)
    with deaf_watcher(ann):
        eventually(lambda: server.count("dudo_sockets") == 2)
        eventually(lambda: stir(ann) or server.count("dudo_sockets") == 1)
    ann.do("start")


def test_the_server_stops_cleanly_while_a_goodbye_is_still_unanswered(world):
    server = world.serve(limits=Limits(**ROOMY))
    ann = loud_table(server)
    with deaf_watcher(ann) as deaf:
        eventually(lambda: stir(ann) or server.unsent_bytes > 1_000_000)
        deaf.socket.sendall(Frame(Opcode.CLOSE, b"").serialize(mask=True))
        eventually(lambda: server.count("dudo_sockets") == 1)
        server.stop()
    assert not server.connections


def test_clients_that_stop_reading_share_one_allowance(world):
    server = world.serve(limits=Limits(**ROOMY | {"all_unsent_bytes": 1_000_000}))
    ann, queued = loud_table(server), []
    with ExitStack() as watchers:
        for _ in range(8):
            watchers.enter_context(deaf_watcher(ann))
        eventually(lambda: server.count("dudo_sockets") == 9)
        while server.count("dudo_sockets") > 1:
            stir(ann)
            queued.append(server.unsent_bytes)
    assert 700_000 < max(queued) <= 1_000_000
    ann.do("start")


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("settings", {"settings": {}}),
        ("settings", {"settings": {"pace": "normal"}}),
        ("rules", {"rules": PLAIN}),
        ("reseat", {"member": 1, "place": 1}),
        ("make-host", {"member": 0}),
        ("come-back", {}),
        ("end", {}),
    ],
)
def test_a_request_that_changes_nothing_is_neither_stored_nor_told(server, kind, fields):
    ann, bob = gather(server, 2)
    before, _ = server.table(ann.code), bob.catch_up()
    ann.do(kind, **fields)
    assert (server.table(ann.code), bob.catch_up()) == (before, [])


def test_a_seats_changes_are_limited_but_not_its_moves_starts_or_pings(world):
    server = world.serve(limits=Limits(minutely_changes=2))
    guests = ann, bob = gather(server, 2, dice=1)
    stir(ann)
    stir(ann.again())
    assert ann.ask("add-bot") == ann.again().ask("add-bot") == "too-many-changes"
    for _ in range(3):
        ann.do("start")
        play_out(guests)
    bob.do("leave")
    world.wait(60)
    ann.do("add-bot")


def test_a_seat_reacts_once_a_second_however_many_tabs_it_has(world, server):
    ann, bob = gather(server, 2)
    tabs = [ann, ann.again(), ann.again(), bob]
    for _ in range(2):
        for tab in tabs:
            tab.do("react", emotion="wow")
        world.wait(1)
    bob.catch_up()
    assert [told["member"] for told in bob.heard if told["type"] == "reaction"] == [0, 1, 0, 1]


def test_a_thinking_bot_holds_up_no_other_table(world):
    thinking, may_answer = threading.Event(), threading.Event()

    def slow(*_):
        thinking.set()
        may_answer.wait(20)
        return {Doubt(): 1}

    server = world.serve(bots={"slow": slow})
    ann = open_table(server)
    ann.do("add-bot", level="slow")
    ann.do("start")
    ann.bid(1, 2)
    waiting = threading.Thread(target=world.wait, args=[2])
    waiting.start()
    assert thinking.wait(10)
    assert play_out(begin(server, dice=1))["winner"] is not None
    assert ann.view["last"] is None
    may_answer.set()
    waiting.join()
    assert ann.view["last"]["caller"] == 1


def test_each_limit_is_a_setting():
    environment = {"DUDO_LIMIT_PLAYERS": " 12 ", "DUDO_LIMIT_KEEP_DAYS": "90", "HOME": "/"}
    assert Limits.from_environment(environment) == Limits(players=12, keep_days=90)
    with pytest.raises(DudoError, match="DUDO_LIMIT_PLAYERS must be a whole number"):
        Limits.from_environment({"DUDO_LIMIT_PLAYERS": "many"})
    with pytest.raises(DudoError, match="DUDO_LIMIT_PLAYER is not a limit"):
        Limits.from_environment({"DUDO_LIMIT_PLAYER": "12"})
