"""People come and go, and keep their seats."""

import json

import pytest

from tests.server.guests import Guest, begin, claim, gather, join, play_out, seat_of


def agree(guest, member, agreed=True):
    return guest.ask("answer-claim", claim=seat_of(guest.table, member)["claim"], agreed=agreed)


def test_a_seat_with_a_live_connection_cannot_be_claimed(server):
    ann, *_ = begin(server)
    answer = server.http.post(f"/api/tables/{ann.code}/claims", json={"member": 1})
    assert answer.json()["code"] == "seat-in-use"


def test_a_claimant_sees_no_die_until_the_next_deal(server):
    ann, bob, cy = begin(server, show_and_reroll=True)
    bob.vanish(ann)
    claimant = claim(server, ann.code, 1)
    assert claimant.view["player"] is None
    assert agree(claimant, 1) == "no-seat"
    assert agree(cy, 1) is None
    assert (claimant.view["player"], claimant.view["dice"]) == (1, None)
    assert bob.again().greeting["code"] == "unknown-token"

    ann.bid(1, 2)
    assert "show" not in claimant.view["legal"]["can"]
    refusals = {claimant.try_move("bid", quantity=9, face=6, show=[face]) for face in range(1, 7)}
    assert refusals == {"blind"}
    claimant.move("doubt")
    assert claimant.view["dice"]


def test_a_late_arrival_cannot_agree_to_a_claim(server):
    ann, bob, _ = begin(server)
    bob.vanish(ann)
    claim(server, ann.code, 1)
    assert agree(join(server, ann.code, "Late"), 1) == "no-seat"


def test_the_owner_coming_back_ends_a_claim(server):
    ann, bob, _ = begin(server)
    bob.vanish(ann)
    claimant = claim(server, ann.code, 1)
    assert bob.again().view["dice"]
    while (message := claimant.receive())["type"] == "table":
        assert message["you"] is None
    assert message["code"] == "unknown-token"


def test_the_operator_agrees_to_claims_when_every_token_is_lost(world, server):
    ann, *_ = begin(server)
    server = world.restart(server)
    claimant = claim(server, ann.code, 0)
    assert agree(Guest(server, ann.code, None, operator="guess"), 0) == "no-seat"
    assert agree(Guest(server, ann.code, None, operator=server.node.operator_key), 0) is None
    assert claimant.table["you"] == 0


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


@pytest.mark.parametrize("withdrawn", [True, False])
def test_a_claim_is_withdrawn_or_lapses_and_the_owner_keeps_the_seat(world, server, withdrawn):
    ann, bob, _ = begin(server)
    bob.vanish(ann)
    claimant = claim(server, ann.code, 1)
    number = seat_of(ann.table, 1)["claim"]
    if withdrawn:
        claimant.socket.send(json.dumps({"type": "answer-claim", "claim": number, "agreed": False}))
    else:
        world.wait(180)
    ann.until(lambda table: seat_of(table, 1)["claim"] is None)
    assert ann.ask("answer-claim", claim=number, agreed=True) == "no-such-claim"
    assert bob.again().view["dice"]


def test_between_games_a_guest_may_take_over_from_a_host_whose_tab_is_merely_open(world, server):
    ann, bob, _ = gather(server)
    assert bob.ask("make-host", member=1) == "not-host"
    world.wait(60)
    assert bob.ask("make-host", member=2) == "not-host"
    bob.do("make-host", member=1)
    bob.do("start")
    world.wait(60)
    assert ann.ask("make-host", member=0) == "not-host"
