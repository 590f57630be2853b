"""Getting back a seat whose token is lost."""

import json

import pytest

from tests.server.guests import Guest, begin, gather, join, recover, seat_of


def agree(guest, member, agreed=True):
    return guest.ask("answer-claim", claim=seat_of(guest.table, member)["claim"], agreed=agreed)


def test_a_claimant_sees_no_die_until_the_next_deal(server):
    ann, bob, cy = begin(server, show_and_reroll=True)
    bob.vanish(ann)
    claimant = recover(server, ann.code, 1)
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
    recover(server, ann.code, 1)
    assert agree(join(server, ann.code, "Late"), 1) == "no-seat"


def test_the_owner_coming_back_ends_a_claim(server):
    ann, bob, _ = begin(server)
    bob.vanish(ann)
    claimant = recover(server, ann.code, 1)
    assert bob.again().view["dice"]
    while (message := claimant.receive())["type"] == "table":
        assert message["you"] is None
    assert message["code"] == "unknown-token"


def test_the_operator_agrees_to_claims_when_every_token_is_lost(world, server):
    ann, *_ = begin(server)
    server = world.restart(server)
    claimant = recover(server, ann.code, 0)
    assert agree(Guest(server, ann.code, None, operator="guess"), 0) == "no-seat"
    assert agree(Guest(server, ann.code, None, operator=server.node.operator_key), 0) is None
    assert claimant.table["you"] == 0


@pytest.mark.parametrize("withdrawn", [True, False])
def test_a_claim_is_withdrawn_or_lapses_and_the_owner_keeps_the_seat(world, server, withdrawn):
    ann, bob, _ = begin(server)
    bob.vanish(ann)
    claimant = recover(server, ann.code, 1)
    number = seat_of(ann.table, 1)["claim"]
    if withdrawn:
        claimant.socket.send(json.dumps({"type": "answer-claim", "claim": number, "agreed": False}))
    else:
        world.wait(180)
    ann.until(lambda table: seat_of(table, 1)["claim"] is None)
    assert ann.ask("answer-claim", claim=number, agreed=True) == "no-such-claim"
    assert bob.again().view["dice"]


def test_a_bots_seat_cannot_be_claimed(server):
    ann, *_ = gather(server, 1)
    ann.do("add-bot")
    answer = server.http.post(f"/api/tables/{ann.code}/claims", json={"member": 1})
    assert answer.json()["code"] == "seat-in-use"


def test_the_owner_of_a_seat_in_use_can_hand_it_over_at_once(server):
    ann, bob, _ = begin(server)
    claimant = recover(server, ann.code, 1)
    number = seat_of(bob.again().table, 1)["claim"]
    bob.socket.send(json.dumps({"type": "answer-claim", "claim": number, "agreed": True}))
    claimant.until(lambda table: table["you"] == 1)
    assert claimant.view["dice"] is None


@pytest.mark.parametrize("refuses", [True, False])
def test_the_owner_of_a_seat_in_use_has_time_to_overrule_the_others(world, server, refuses):
    ann, bob, cy = begin(server)
    claimant = recover(server, ann.code, 1)
    world.wait(170)
    assert agree(ann, 1) is None
    world.wait(19)
    assert agree(cy, 1) is None
    assert (claimant.table["you"], bob.again().table["handovers"]) == (None, {"1": 1})
    if refuses:
        assert agree(bob, 1, agreed=False) is None
    world.wait(1)
    assert (bob.again().greeting["type"] == "table") == refuses


def alone_with_a_bot(server):
    ann, *_ = gather(server, 1)
    ann.do("add-bot")
    ann.do("start")
    return ann, Guest(server, ann.code, None)


def test_with_nobody_to_ask_a_claim_is_granted_once_the_seat_has_been_away_a_minute(world, server):
    ann, watcher = alone_with_a_bot(server)
    claimant = recover(server, ann.code, 0)
    world.wait(100)
    assert (claimant.table["you"], claimant.table["handovers"]) == (None, {})
    ann.vanish(watcher)
    world.wait(59)
    assert (claimant.table["you"], claimant.table["handovers"]) == (None, {"0": 60})
    world.wait(1)
    assert (claimant.table["you"], claimant.view["dice"]) == (0, None)


def test_a_claim_is_not_granted_just_because_everyone_has_stepped_out(world, server):
    ann, bob = begin(server, count=2)
    watcher = Guest(server, ann.code, None)
    for guest in (ann, bob):
        guest.vanish(watcher)
    recover(server, ann.code, 0)
    world.wait(180)
    assert seat_of(watcher.table, 0)["claim"] is None
    assert ann.again().view["dice"]
