"""What a Dudo table has, at a table of the hand games."""

import pytest
from websockets.exceptions import ConnectionClosed

from dudo import hands
from tests.server.guests import Guest, gather, join, open_table, play_out
from tests.server.hands.tables import begin, claim

HANDS = "dudo-hand-game"
PRESETS = ["mia", "mexicali", "poker-dice"]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_game_is_played_out_through_a_restart_and_its_record_replays(world, server, preset):
    guests = begin(server, preset)
    guests[0].play_on()
    guests[1].move("accept")
    before = [guest.view for guest in guests]
    server = world.restart(server)
    guests = [guest.again(server) for guest in guests]
    assert [guest.view for guest in guests] == before
    view = play_out(guests)
    record = server.http.get(f"/api/tables/{guests[0].code}/record").json()
    assert hands.Game.from_record(record).view(0).to_dict() == view
    assert guests[0].table["players"][view["winner"]]["wins"] == 1


def test_the_host_switches_games_and_nobody_leaves(server):
    guests = gather(server, dice=1)
    for rules, game in [({"preset": "mia", "lives": 1}, HANDS), ({"dice": 1}, "dudo-game")] * 2:
        guests[0].do("rules", rules=rules)
        guests[0].do("start")
        play_out(guests)
        assert {guest.table["format"] for guest in guests} == {game}
        guests[0].do("end")
    assert sum(player["wins"] for player in guests[0].table["players"]) == 4


@pytest.mark.parametrize("seated", [True, False])
def test_a_client_is_never_sent_a_game_that_it_cannot_read(server, seated):
    ann = open_table(server)
    token = join(server, ann.code, "Bob").token if seated else None
    old = Guest(server, ann.code, token, formats=["dudo-game", "go"])
    ann.do("rules", rules={"hands": "poker"})
    late = Guest(server, ann.code, token, formats=["dudo-game"])
    for guest in (old, late):
        with pytest.raises(ConnectionClosed):
            list(iter(guest.receive, None))
        assert all(message.get("format") != HANDS for message in guest.heard)
        assert guest.heard[-1]["code"] == "unknown-format"
        assert HANDS in guest.heard[-1]["message"]


def test_a_hello_without_formats_reads_dudo_alone(server):
    ann = open_table(server, preset="mia")
    assert Guest(server, ann.code, ann.token, formats=None).greeting["code"] == "unknown-format"


def test_an_option_or_a_move_of_the_other_game_is_refused_with_the_cause(server):
    refused = server.http.post(
        "/api/tables", json={"name": "Ann", "rules": {"preset": "mia", "calza": "off"}}
    )
    assert "calza is an option of Dudo" in refused.json()["message"]
    ann, *_ = begin(server, "mia")
    assert ann.try_move("bid", quantity=1, face=2) == "bad-message"
    assert "unknown type 'bid'; events are roll, claim" in ann.heard[-1]["message"]
    assert ann.try_move("claim", hand=[6, 5, 4]) == "claim-two-dice"


@pytest.mark.parametrize("haste", ["clock", "nudge"])
def test_a_bot_plays_the_whole_turn_of_someone_who_is_slow(world, server, haste):
    ann, bob, _ = begin(server, "poker-dice", [6, 5, 3, 2, 1])
    claim(ann, "11")
    if haste == "clock":
        ann.do("settings", settings={"turn_clock": 60})
    world.wait(61)
    if haste == "nudge":
        ann.do("nudge", **ann.position)
        world.wait(0)
    assert [move["type"] for move in ann.view["moves"]] == ["claim", "accept", "reroll", "claim"]
    assert (ann.view["turn"], bob.table["aids"]["made_for_you"]["haste"]) == (2, haste)


def test_a_stand_in_plays_for_someone_who_has_gone(world, server):
    ann, bob, cy = begin(server, "mia", [6, 5])
    ann.vanish(bob)
    world.wait(65)
    assert cy.view["claim"] == {"player": 0, "hand": [6, 5]}
    assert ann.again().table["aids"]["made_for_you"]["move"]["hand"] == [6, 5]


def test_someone_who_is_out_guesses_but_not_at_a_cup_that_stays_down(server):
    ann, bob, cy = begin(server, "mia", [3, 1], [6, 6], [6, 6], lives=1, count=3)
    claim(ann, "65")
    bob.move("doubt")
    claim(bob, "21")
    ann.do("guess", game=1, claim=ann.table["guesses"]["claim"], holds=False)
    cy.move("concede")
    assert ann.table["guesses"]["scored"] == [0, 0, 0]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_hundred_play_to_the_end(world, server, preset):
    asked = {"name": "Ann", "rules": {"preset": preset, "lives": 1}, "start": True}
    opened = server.http.post("/api/tables", json=asked | {"bots": [f"B{n}" for n in range(99)]})
    ann = Guest(server, **opened.json())
    ann.do("leave")
    watcher = join(server, ann.code, "Bob")
    watcher.do("skip")
    world.wait(2)
    assert sorted(watcher.view["places"]) == list(range(1, 101))


def test_each_game_has_its_own_levels(world):
    server = world.serve()
    server.node.bots["dudo-game"]["mine"] = lambda *_: {}
    levels = server.http.get("/api/bots").json()
    assert levels["levels"] == levels["games"]["dudo-game"] == [*levels["games"][HANDS], "mine"]
    assert open_table(server, preset="mia").ask("add-bot", level="mine") == "no-such-level"
