"""With the same moves and other unseen dice, a client receives the very same bytes."""

import logging

import pytest

from tests.server.guests import Guest, recover, seat_of
from tests.server.hands.tables import begin, claim
from tests.server.harness import repeatable_world

PROBES = [
    {"type": "claim", "hand": [6]},
    {"type": "show"},
    *({"type": "reroll", "dice": [face] * 6} for face in (1, 6)),
]


def mia(server, unseen):
    """Ann's first cup is taken on trust, and her second is conceded. Neither is ever lifted."""
    dice = server.world.dice
    ann, bob, cy = guests = begin(server, "mia", unseen[0], specials=True)
    yield guests
    claim(ann, "54")
    dice.load([4, 1], unseen[1], [6, 2])
    bob.move("accept")
    yield
    claim(bob, "65")
    cy.move("pass")
    ann.move("accept")
    claim(ann, "21")
    yield
    bob.move("concede")
    claim(bob, "62")
    yield


def poker(server, unseen):
    """Ann puts two dice back before anyone has seen them, and the cup is lifted in the end."""
    dice = server.world.dice
    ann, bob, cy = guests = begin(server, "poker-dice", [5, 5, 2, *unseen[0]])
    yield guests
    dice.load([3, 1])
    ann.move("reroll", dice=unseen[0])
    claim(ann, "55")
    yield
    bob.move("accept")
    claim(bob, "66")
    dice.load([1, 2, 3, 4, 4])
    cy.move("doubt")
    yield


def all_that_is_told(folder, caplog, monkeypatch, game, unseen):
    world = repeatable_world(folder, caplog, monkeypatch)
    server = world.serve()
    playing = game(server, unseen)
    guests = next(playing)
    guests[0].do("settings", settings={"hints": True})
    guests.append(Guest(server, guests[0].code, None))
    for _ in playing:
        for guest in guests[1:]:
            guest.ask("suggest", **guest.position)
            for probe in PROBES:
                assert guest.ask("move", **guest.position, move=probe)

    table = guests[0].table
    routes = [f"/api/tables/{table['code']}/record"]
    routes += [f"/api/games/{table['game_id']}/{end}" for end in ("record", "showdowns", "review")]
    public = (
        [server.http.get(route).text for route in routes],
        [(record.getMessage(), record.fields) for record in caplog.records],
    )
    for guest in guests:
        guest.catch_up()
    world.close()
    return [guest.heard for guest in guests], public


@pytest.mark.parametrize("game", [mia, poker])
def test_unseen_dice_change_nothing_that_anyone_else_is_told(tmp_path, caplog, monkeypatch, game):
    caplog.set_level(logging.INFO, "dudo")
    (heard, public), (heard_2, public_2) = (
        all_that_is_told(tmp_path / str(index), caplog, monkeypatch, game, unseen)
        for index, unseen in enumerate([([5, 4], [2, 1]), ([3, 1], [4, 2])])
    )
    assert [one == other for one, other in zip(heard, heard_2, strict=True)] == [False, *[True] * 3]
    assert public == public_2


def test_the_record_and_the_review_wait_for_the_end(server):
    ann, bob = begin(server, "mia", [6], [1], [3, 1], count=2, lives=2, first_player="highest-roll")
    game = f"/api/games/{ann.table['game_id']}"
    for round_ in (1, 2):
        events = server.http.get(f"{game}/record").json()["events"]
        assert events == [{"type": "roll", "dice": [[6], [1]]}]
        refused = server.http.get(f"{game}/review")
        assert (refused.status_code, refused.json()["code"]) == (409, "no-review-yet")
        claim(ann, "65")
        server.world.dice.load([3, 1])
        bob.move("doubt")
        assert len(server.http.get(f"{game}/showdowns").json()["showdowns"]) == round_
    assert len(server.http.get(f"{game}/record").json()["events"]) == 7
    assert server.http.get(f"{game}/review").json()["format"] == "dudo-hand-game"


def take_over(server, guest, witness):
    member = guest.table["you"]
    guest.vanish(witness)
    heir = recover(server, guest.code, member)
    witness.do("answer-claim", claim=seat_of(witness.table, member)["claim"], agreed=True)
    return heir


def test_a_recovered_seat_sees_no_cup_until_it_next_takes_it(server):
    ann, bob = begin(server, "poker-dice", [5, 5, 3, 2, 1], count=2)
    ann.do("settings", settings={"hints": True})
    heir = take_over(server, ann, bob)
    assert (heir.view["dice"], heir.view["legal"]) == (None, {"least": [1, 1], "can": []})
    assert heir.table["aids"]["held"] is None
    assert {heir.try_move("reroll", dice=[face]) for face in (5, 6)} == {"cup-unseen"}
    claim(heir, "11")
    bob.move("accept")
    claim(bob, "22")
    assert heir.view["dice"] is None
    heir.move("accept")
    assert heir.view["dice"] == [5, 5, 3, 2, 1]


def test_a_bot_does_not_give_the_cup_away_to_a_recovered_seat(world, server):
    made = []
    for cup in ([6, 6], [3, 1]):
        ann, bob = begin(server, "mexicali", cup, count=2)
        heir = take_over(server, ann, bob)
        world.wait(61)
        heir.do("nudge", **heir.position)
        world.wait(0)
        made.append(heir.view["moves"])
    assert made[0] == made[1] != []
