"""Real processes, killed without warning."""

import json
import threading
import time
from contextlib import suppress
from random import Random

from websockets.exceptions import ConnectionClosed

from tests.server.guests import gather, join, open_table, plain_move, play_out
from tests.server.process import eventually


def play_until_cut_off(guest):
    """Move whenever on turn, and as the host start the next game."""
    table = guest.greeting
    with suppress(ConnectionClosed):
        while True:
            view = table.get("view")
            if view and view["phase"] == "over" and table["you"] == table["host"]:
                guest.socket.send('{"type": "start"}')
            elif view and view["turn"] == view["player"]:
                position = {"game": table["game"], "step": view["step"]}
                guest.socket.send(
                    json.dumps({"type": "move", **position, "move": plain_move(view)})
                )
            table = guest.receive()


def last_view(guest):
    return next(told for told in reversed(guest.heard) if told["type"] == "table")


def assert_nothing_lost(server, before, after):
    """The game still passes through the position that this player last saw."""
    seen, now = before["view"], after["view"]
    assert (after["game"], now["step"]) >= (before["game"], seen["step"])
    events = server.http.get(f"/api/games/{before['game_id']}/record").json()["events"]
    if after["game"] == before["game"] and now["last"] == seen["last"]:
        assert now["moves"][: len(seen["moves"])] == seen["moves"]
        assert seen["dice"] in (None, now["dice"])
    elif seen["phase"] == "bidding":
        deal = seen["step"] - len(seen["moves"]) - 1
        assert events[deal + 1 : seen["step"]] == seen["moves"]
        assert events[deal]["dice"][seen["player"]] == (seen["dice"] or [])


def test_twenty_kills_lose_no_move_that_anyone_saw(launch, tmp_path):
    database, chance = str(tmp_path / "games.sqlite3"), Random(4)
    server = launch(database)
    tables = [gather(server, 2, dice=3) for _ in range(4)]
    for host, _ in tables:
        host.do("start")
    guests = [guest.again() for table in tables for guest in table]
    with_a_bot, on_the_clock = open_table(server), gather(server, 2)[0]
    with_a_bot.do("add-bot")
    on_the_clock.do("settings", settings={"turn_clock": 1})

    for kill in range(20):
        if kill == 19:
            for waiting in (with_a_bot.again(server), on_the_clock.again(server)):
                waiting.do("start")
            with_a_bot.again(server).bid(1, 2)
        players = [threading.Thread(target=play_until_cut_off, args=[guest]) for guest in guests]
        for player in players:
            player.start()
        time.sleep(chance.uniform(0.02, 0.2))
        server.kill()
        for player in players:
            player.join()
        server, old = launch(database), guests
        guests = [guest.again(server) for guest in old]
        for before, after in zip(old, guests, strict=True):
            assert_nothing_lost(server, last_view(before), after.greeting)

    assert all(guest.table["game"] > 2 for guest in guests)
    for waiting in (with_a_bot.again(server), on_the_clock.again(server)):
        step = waiting.view["step"]
        waiting.until(lambda table, step=step: table["view"]["step"] > step)


def test_a_stop_signal_closes_sockets_and_the_store_cleanly(launch, database):
    server = launch(database)
    ann = open_table(server)
    assert server.stop() == 0
    with suppress(ConnectionClosed):
        ann.receive()
    assert ann.socket.close_code == 1012
    assert [event["event"] for event in server.events()] == ["started", "table opened", "stopped"]
    assert ann.again(launch(database)).table["you"] == 0


def test_players_on_two_nodes_outlive_a_node_and_a_restart_of_postgres(launch, postgres):
    url = postgres.new_database()
    one, other = launch(url), launch(url)
    ann = open_table(one, dice=2, calza="off", palifico="off")
    ann.do("add-bot")
    bob = join(other, ann.code, "Bob")
    ann.until(lambda table: table["players"][-1]["present"] and len(table["players"]) == 3)
    ann.do("settings", settings={"pace": "fast"})
    ann.do("start")
    ann.bid(1, 2)
    bob.until(lambda table: table["view"] and table["view"]["turn"] == 2)
    assert [move["player"] for move in bob.view["moves"]] == [0, 1]

    postgres.stop()
    try:
        assert one.http.get("/healthz").status_code == 503
        assert other.http.get("/healthz").status_code == 503
        assert bob.try_move("doubt") == "store-failed"
    finally:
        postgres.start()
    eventually(lambda: other.http.get("/healthz").status_code == 200)
    bob.move("doubt")
    ann.until(lambda table: table["view"]["last"])

    one.kill()
    ann = ann.again(other)
    ann.do("end")
    ann.do("remove", member=1)
    ann.do("start")
    assert play_out([ann, bob])["winner"] is not None


def test_a_cup_goes_round_between_two_nodes(launch, postgres):
    url = postgres.new_database()
    ann = open_table(launch(url), preset="poker-dice", lives=1)
    bob = join(launch(url), ann.code, "Bob")
    ann.until(lambda table: len(table["players"]) == 2)
    ann.do("start")
    ann.play_on()
    bob.until(lambda table: table["view"] and table["view"]["turn"] == 1)
    assert bob.view["dice"] is None
    bob.move("accept")
    assert bob.view["dice"] == ann.view["dice"]
    bob.play_on()
    ann.until(lambda table: table["view"]["turn"] == 0)
    ann.move("doubt")
    bob.until(lambda table: table["view"]["last"] == ann.view["last"])
    assert bob.view["phase"] == "over"


def test_of_two_calzas_on_two_nodes_exactly_one_counts(launch, postgres):
    url = postgres.new_database()
    one, other = launch(url), launch(url)
    for _ in range(5):
        ann, bob = gather(one, 2)
        cy = join(other, ann.code, "Cy")
        ann.until(lambda table: len(table["players"]) == 3)
        ann.do("start")
        ann.bid(3, 2)
        call = json.dumps({"type": "move", **ann.position, "move": {"type": "calza"}})
        for caller in (cy, bob):
            caller.socket.send(call)
        refusals = [
            told["code"]
            for guest in (bob, cy)
            for told in guest.catch_up()
            if told["type"] == "error"
        ]
        assert refusals == ["stale"]
        assert bob.view["last"] == cy.view["last"] is not None
