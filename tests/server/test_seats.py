"""People come and go, and keep their seats."""

import json

import pytest

from tests.server.guests import PLAIN, Guest, begin, gather, join, play_out

KEY, OTHER_KEY = "k" * 22, "o" * 22


def test_when_the_host_leaves_another_player_is_host(server):
    ann, bob, _ = begin(server)
    ann.do("leave")
    assert bob.table["host"] == 1


def test_a_host_who_wanders_off_is_replaced_after_a_minute(world, server):
    ann, bob, _ = gather(server)
    ann.vanish(bob)
    world.wait(59)
    assert bob.table["host"] == 0
    world.wait(1)
    bob.do("start")


def test_a_removed_player_loses_the_token_and_a_bot_plays_the_seat(world, server):
    ann, bob, _ = begin(server)
    ann.do("remove", member=1)
    assert bob.again().greeting["code"] == "unknown-token"
    ann.bid(1, 2)
    world.wait(3)
    assert ann.view["moves"][-1]["player"] == 1


def test_a_locked_table_takes_nobody_new_and_everybody_old(server):
    ann, bob, _ = gather(server)
    ann.do("settings", settings={"locked": True})
    answer = server.http.post(f"/api/tables/{ann.code}/players", json={"name": "Late"})
    assert (answer.status_code, answer.json()["code"]) == (403, "locked")
    assert bob.again().table["you"] == 1


def test_a_late_arrival_watches_and_plays_the_rematch(server):
    guests = begin(server, dice=1)
    late = join(server, guests[0].code, "Late")
    assert (late.view["player"], late.view["dice"]) == (None, None)
    play_out(guests)
    guests[0].do("start")
    assert late.view["player"] == 3


def test_namesakes_are_numbered(server):
    ann, *_ = gather(server, 1)
    for name in ("ann", " Ann\u202e "):
        join(server, ann.code, name)
    assert [seat["name"] for seat in ann.table["players"]] == ["Ann", "ann 2", "Ann 3"]


def test_between_games_a_guest_may_take_over_from_a_host_whose_tab_is_merely_open(world, server):
    ann, bob, _ = gather(server)
    assert bob.ask("make-host", member=1) == "not-host"
    world.wait(60)
    assert bob.ask("make-host", member=2) == "not-host"
    bob.do("make-host", member=1)
    bob.do("start")
    world.wait(60)
    assert ann.ask("make-host", member=0) == "not-host"


def arrive(server, code, name, **fields):
    return server.http.post(f"/api/tables/{code}/players", json={"name": name, **fields}).json()


def test_a_join_that_is_tried_again_with_its_key_gives_the_same_seat(server):
    ann, *_ = gather(server, 1)
    first = arrive(server, ann.code, "Bbo", key=KEY)
    ann.do("settings", settings={"locked": True})
    assert arrive(server, ann.code, "Bob", key=KEY, ask_first=True) == first
    ann.do("settings", settings={"locked": False})
    arrive(server, ann.code, "Bob", key=OTHER_KEY)
    assert [seat["name"] for seat in ann.table["players"]] == ["Ann", "Bob", "Bob 2"]
    assert Guest(server, ann.code, first["token"]).table["you"] == 1


def test_a_key_that_could_be_guessed_is_refused(server):
    ann, *_ = gather(server, 1)
    assert arrive(server, ann.code, "Bob", key="1234")["code"] == "bad-message"


def test_whoever_asks_first_is_told_of_a_namesake_who_is_a_person(server):
    ann, *_ = gather(server, 1)
    ann.do("add-bot", name="Puma")
    refusal = arrive(server, ann.code, " ANN ", ask_first=True)
    assert (refusal["code"], refusal["details"]) == ("name-taken", {"member": 0, "name": "Ann"})
    assert "token" in arrive(server, ann.code, "Puma", ask_first=True)


@pytest.mark.parametrize(("begun", "host"), [(False, 2), (True, 0)])
def test_whoever_opened_a_table_is_its_host_unless_the_others_have_begun(server, begun, host):
    opened = server.http.post("/api/tables", json={"name": None, "rules": PLAIN, "key": KEY})
    bob, _ = (join(server, opened.json()["code"], name) for name in ("Bob", "Cy"))
    bob.do("start") if begun else bob.do("settings", settings={"locked": True})
    arrive(server, bob.code, "Ann", key=KEY)
    assert bob.table["host"] == host


def test_signing_out_the_other_devices_keeps_the_seat_and_its_dice(world, server):
    ann, bob = begin(server, count=2)
    borrowed, dice = bob.again(), bob.view["dice"]
    assert bob.ask("sign-out-others", key=ann.token) == "not-your-seat"
    borrowed.catch_up()
    bob.socket.send(json.dumps({"type": "sign-out-others", "key": KEY}))
    assert borrowed.receive()["code"] == "unknown-token"
    server = world.restart(server)
    assert bob.again(server).greeting["code"] == "unknown-token"
    assert Guest(server, ann.code, KEY).view["dice"] == dice


def test_a_socket_that_was_given_up_is_closed_on_every_node(world, server):
    ann, _ = gather(server, 2)
    old = Guest(server, ann.code, ann.token, socket=KEY)
    new = Guest(world.serve(), ann.code, ann.token, socket=OTHER_KEY, replaces=KEY)
    while (message := old.receive())["type"] == "table":
        pass
    assert message["code"] == "replaced"
    new.do("start")
