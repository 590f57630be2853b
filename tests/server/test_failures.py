"""A store that fails, or holds something damaged, loses nothing else."""

import sqlite3
from contextlib import closing, contextmanager
from itertools import cycle

import pytest

from dudo.server.limits import Limits
from dudo.server.rooms.party import party_table
from dudo.server.store.base import StoreError, UnknownOutcome
from dudo.server.table import play
from tests.server.guests import begin, join, open_table, play_out
from tests.server.process import eventually

BID = {"type": "bid", "quantity": 1, "face": 2}


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def gone(path):
    aside = path.rename(path.with_suffix(".aside"))
    yield
    aside.rename(path)


@pytest.mark.parametrize("trouble", [locked, gone])
def test_while_the_store_fails_moves_are_refused_and_health_says_so(world, server, trouble):
    ann, bob, _ = begin(server)
    with trouble(world.database):
        assert ann.try_move("bid", quantity=1, face=2) == "store-failed"
        assert server.http.get("/healthz").status_code == 503
        assert bob.view["bid"] is None
    assert server.http.get("/healthz").status_code == 200
    ann.bid(1, 3)
    assert bob.again(world.restart(server)).view["bid"]["face"] == 3


def test_a_full_disk_refuses_the_move_until_there_is_room(world):
    server = world.serve(limits=Limits(minutely_changes=10**6))
    ann, bob, _ = begin(server)

    def allow_pages(most):
        world.run(world.store._select(f"PRAGMA max_page_count = {most}"))

    allow_pages(1)
    for lock in cycle([True, False]):
        if refusal := ann.ask("settings", settings={"locked": lock}):
            break
    assert (refusal, bob.table["settings"]["locked"]) == ("store-failed", not lock)
    assert server.http.get("/healthz").status_code == 503
    allow_pages(10**6)
    assert server.http.get("/healthz").status_code == 200
    ann.bid(1, 2)


def test_a_bot_moves_once_the_store_is_back(world, server):
    ann = open_table(server)
    ann.do("add-bot")
    ann.do("start")
    ann.bid(1, 2)
    with gone(world.database):
        world.wait(10)
        assert len(ann.view["moves"]) == 1
    world.wait(3)
    assert len(ann.view["moves"]) == 2


@pytest.mark.parametrize("landed", [True, False])
def test_a_commit_of_unknown_outcome_is_settled_by_the_log(world, server, monkeypatch, landed):
    ann, bob, _ = begin(server)
    append = world.store.append

    async def falls_silent(*line):
        monkeypatch.undo()
        if landed:
            await append(*line)
        raise UnknownOutcome("connection lost")

    monkeypatch.setattr(world.store, "append", falls_silent)
    ann.bid(1, 2)
    assert len(bob.view["moves"]) == 1


def test_if_the_log_cannot_be_read_the_answer_says_so_and_the_move_shows_later(
    world, server, monkeypatch
):
    ann, bob, _ = begin(server)
    append = world.store.append

    async def down(*_):
        raise StoreError("down")

    async def lands_and_goes_down(*line):
        await append(*line)
        monkeypatch.setattr(world.store, "append", down)
        raise UnknownOutcome("connection lost")

    monkeypatch.setattr("dudo.server.rooms.journal.SETTLING_WAITS", (0, 0))
    monkeypatch.setattr(world.store, "append", lands_and_goes_down)
    assert ann.try_move("bid", quantity=1, face=2) == "outcome-unknown"
    assert bob.view["bid"] is None
    monkeypatch.undo()
    world.wait(1)
    assert len(bob.view["moves"]) == 1


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET body = 'rubbish'",
        "UPDATE entries SET body = CAST(x'ff00fe' AS TEXT)",
        "UPDATE entries SET body = replace(body, '[[', '[[9,')",
        "UPDATE entries SET at = 'noon'",
        "UPDATE entries SET seq = 99",
    ],
)
def test_one_corrupt_table_does_not_stop_the_others(world, server, damage):
    sound, broken = begin(server, dice=1), begin(server)[0]
    game = broken.table["game_id"]
    with closing(sqlite3.connect(world.database)) as db, db:
        db.execute(f"{damage} WHERE body LIKE ?", [f"%{game}%"])
    server = world.restart(server)
    assert world.run(party_table(server.rooms, None)).room.code == sound[0].code
    assert broken.again(server).greeting["code"] == "table-damaged"
    assert server.http.get(f"/api/games/{game}/showdowns").status_code < 500
    assert play_out([guest.again(server) for guest in sound])["winner"] is not None


@pytest.mark.parametrize(
    ("known", "newer"),
    [('"dudo-game"', '"dudo-chess"'), ('"calza_cap"', '"mulligans"'), ('"halved"', '"doubled"')],
)
def test_a_table_from_a_newer_release_is_not_called_damaged(world, server, known, newer):
    ann, _ = begin(server, count=2)
    game, view = ann.table["game_id"], ann.view

    def with_entries_changed(server, old, new):
        with closing(sqlite3.connect(world.database)) as db, db:
            assert db.execute("UPDATE entries SET body = replace(body, ?, ?)", [old, new]).rowcount
        return world.restart(server)

    server = with_entries_changed(server, known, newer)
    assert ann.again(server).greeting["code"] == "unknown-rules"
    for path in (f"tables/{ann.code}", f"games/{game}/record"):
        answer = server.http.get(f"/api/{path}")
        assert (answer.status_code, answer.json()["code"]) == (409, "unknown-rules")
    assert ann.again(with_entries_changed(server, newer, known)).view == view


def test_an_idle_table_leaves_memory_and_comes_back_on_demand(world, server):
    count = server.count
    busy, (ann, bob) = open_table(server), begin(server, count=2)
    before = ann.view
    for guest in (ann, bob):
        guest.close()
    eventually(lambda: count("dudo_sockets") == 1)
    world.wait(590)
    assert count("dudo_tables") == 2
    world.wait(20)
    assert count("dudo_tables") == 1
    assert ann.again().view == before
    busy.do("add-bot")


def test_a_node_whose_write_fails_still_hears_of_the_move_that_beat_it(world, monkeypatch):
    one, other = world.serve(), world.serve()
    ann = open_table(one)
    bob = join(other, ann.code, "Bob")
    ann.do("start")
    world.wait(0)
    append, room = world.store.append, world.run(one.rooms.find(ann.code))

    async def beaten(*_):
        monkeypatch.setattr(world.store, "append", append)
        await room.submit(lambda moment: play.move(moment, 0, 1, 1, BID))
        raise StoreError("down")

    monkeypatch.setattr(world.store, "append", beaten)
    assert bob.ask("leave") == "store-failed"
    world.wait(1)
    assert bob.view["turn"] == 1


def test_nobody_loses_their_place_for_a_time_when_the_store_was_down(world, server):
    ann, bob, _ = begin(server)
    ann.vanish(bob)
    with gone(world.database):
        world.wait(100)
    world.wait(2)
    assert (bob.table["host"], bob.table["players"][0]["stand_in"]) == (0, False)
