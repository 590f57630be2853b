"""What the page is told, so that it need not know the rules."""

import pytest

from tests.server.guests import begin


def bars(guest):
    return {move: bar["code"] for move, bar in guest.table["aids"]["bars"].items()}


def fall_to_one_die(server, **rules):
    ann, bob, cy = begin(server, [2, 2], [3, 3], [4, 4], **rules)
    ann.bid(6, 6)
    bob.move("doubt")
    return ann, bob, cy


@pytest.mark.parametrize(
    ("rules", "faces"),
    [
        ({}, [2, 3, 4, 5, 6, 1]),
        ({"ones": "lowest"}, [1, 2, 3, 4, 5, 6]),
        ({"wild_ones": False}, [1, 2, 3, 4, 5, 6]),
        ({"wild_ones": False, "ones": "highest", "sides": 3}, [2, 3, 1]),
    ],
)
def test_faces_come_in_the_order_of_their_rank(server, rules, faces):
    assert begin(server, **rules)[0].table["aids"]["faces"] == faces


def test_in_palifico_the_one_is_lowest_and_each_barred_move_has_its_reason(server):
    ann, bob, _ = fall_to_one_die(server, passing="paso", calza_limit="no-endgame")
    assert ann.table["aids"]["faces"] == [1, 2, 3, 4, 5, 6]
    ann.bid(1, 3)
    assert bars(ann) == {"calza": "calza-own-bid"}
    locked = dict.fromkeys("12456", "face-locked")
    assert bars(bob) == {"calza": "calza-endgame", "pass": "paso-palifico", **locked}


def test_a_palifico_that_was_turned_down_is_known_until_the_round_ends(server):
    ann, bob, _ = fall_to_one_die(server, palifico="choice")
    ann.move("palifico", play=False)
    ann.bid(1, 2)
    assert bob.table["aids"]["declined_palifico"] == 0
    bob.move("doubt")
    assert bob.table["aids"]["declined_palifico"] is None


def test_a_player_alone_is_told_of_a_move_made_for_them_until_they_move(world, server):
    ann, bob = begin(server, count=2)
    ann.do("settings", settings={"turn_clock": 15})
    step = ann.view["step"]
    world.wait(15)
    made = {"haste": "clock", "step": step, "move": bob.view["moves"][0]}
    assert [each.table["aids"]["made_for_you"] for each in (ann, bob)] == [made, None]
    bob.bid(10, 6)
    ann.move("doubt")
    assert ann.table["aids"]["made_for_you"] is None
