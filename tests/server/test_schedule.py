"""What a table does by itself, with the clock in the test's hand."""

import pytest

from dudo import Bid, Calza
from tests.server.guests import Guest, begin, gather, open_table


def movers(guest):
    return [move["player"] for move in guest.view["moves"]]


def stands_in(guest, player):
    return guest.table["players"][player]["stand_in"]


def test_grace_runs_only_while_the_game_waits_for_the_seat(world, server):
    ann, bob, _ = begin(server)
    bob.vanish(ann)
    world.wait(600)
    ann.bid(1, 2)
    world.wait(59)
    assert not stands_in(ann, 1)
    world.wait(1)
    assert stands_in(ann, 1)
    world.wait(3)
    assert movers(ann) == [0, 1]
    bob.again()
    assert not stands_in(ann, 1)


@pytest.mark.parametrize(("grace", "replaced"), [(20, True), (0, False)])
def test_the_host_changes_grace_or_turns_it_off(world, server, grace, replaced):
    ann, bob, _ = begin(server)
    ann.do("settings", settings={"grace": grace})
    bob.vanish(ann)
    ann.bid(1, 2)
    world.wait(grace or 3600)
    assert stands_in(ann, 1) is replaced


def test_grace_starts_afresh_after_a_restart(world, server):
    ann, bob, _ = begin(server)
    bob.vanish(ann)
    ann.bid(1, 2)
    world.wait(50)
    ann = ann.again(world.restart(server))
    world.wait(59)
    assert not stands_in(ann, 1)
    world.wait(1)
    assert stands_in(ann, 1)


def test_a_stand_in_calls_nothing_out_of_turn(world):
    server = world.serve(bots={"odds": lambda *_: {Calza(): 1}})
    ann, _, cy = begin(server)
    cy.do("leave")
    ann.bid(5, 2)
    world.wait(600)
    assert movers(ann) == [0]


@pytest.mark.parametrize("chance", [0, 1])
def test_a_bot_is_offered_calza_once_for_each_bid(world, chance):
    offers = []
    server = world.serve(bots={"eager": lambda *asked: offers.append(asked) or {Calza(): chance}})
    ann, _ = gather(server, 2)
    ann.do("add-bot", level="eager")
    ann.do("start")
    ann.bid(5, 2)
    world.wait(5)
    assert (len(offers), bool(ann.view["last"])) == (1, bool(chance))


def test_a_bot_is_offered_calza_again_after_a_pass(world):
    offers = []
    server = world.serve(bots={"shy": lambda rules, view, _: offers.append(view.turn) or {}})
    ann, bob, _ = gather(server, 3, passing="free")
    ann.do("add-bot", level="shy")
    ann.do("start")
    ann.bid(5, 2)
    world.wait(5)
    bob.move("pass")
    world.wait(5)
    assert offers == [1, 2]


@pytest.mark.parametrize("broken", [lambda *_: 1 / 0, lambda *_: {Bid(99, 2): 1}, lambda *_: {}])
def test_a_bot_that_fails_does_not_stall_its_table(world, broken, caplog):
    ann = open_table(world.serve(bots={"broken": broken}))
    ann.do("add-bot", level="broken")
    ann.do("start")
    ann.bid(1, 2)
    world.wait(2)
    assert movers(ann) == [0, 1]
    assert caplog.messages == ["a bot failed"]


def test_after_a_minute_the_others_may_have_a_bot_make_one_move(world, server):
    ann, bob, _ = begin(server)
    world.wait(59)
    assert bob.ask("nudge", **bob.position) == "too-soon"
    world.wait(1)
    bob.do("nudge", **bob.position)
    world.wait(600)
    assert movers(ann) == [0]
    assert not stands_in(ann, 0)


def test_a_game_with_no_person_connected_waits(world, server):
    ann = open_table(server)
    ann.do("add-bot")
    ann.do("start")
    ann.bid(1, 2)
    watcher = Guest(server, ann.code, None)
    ann.vanish(watcher)
    world.wait(3600)
    assert movers(watcher) == [0]
    ann.again()
    world.wait(2)
    assert watcher.view["step"] > 2


def test_there_is_no_turn_clock_unless_the_host_sets_one(world, server):
    ann, *_ = begin(server)
    world.wait(3600)
    assert movers(ann) == []


def test_when_the_turn_clock_runs_out_a_bot_makes_that_one_move(world, server):
    ann, bob, _ = begin(server)
    ann.do("settings", settings={"turn_clock": 15})
    assert bob.table["timers"]["clock_runs_out"] == 15
    world.wait(14)
    assert movers(ann) == []
    world.wait(1)
    assert movers(ann) == [0]
    assert not stands_in(ann, 0)


def test_the_turn_clock_waits_for_the_showdown(world, server):
    ann, bob, _ = begin(server)
    ann.do("settings", settings={"turn_clock": 15})
    ann.bid(15, 6)
    bob.move("doubt")
    world.wait(9 + 14)
    assert movers(ann) == []
    world.wait(1)
    assert movers(ann) == [0]


def test_a_pause_stops_moves_and_clocks(world, server):
    ann, bob, _ = begin(server)
    ann.do("settings", settings={"turn_clock": 15})
    assert bob.ask("pause", paused=True) == "not-host"
    ann.do("pause", paused=True)
    assert ann.try_move("bid", quantity=1, face=2) == "paused"
    world.wait(600)
    bob.do("pause", paused=False)
    world.wait(14)
    assert movers(ann) == []


@pytest.mark.parametrize(("pace", "seconds"), [("slow", 4), ("normal", 1.8), ("fast", 0.6)])
def test_bots_move_at_the_pace_that_the_host_sets(world, server, pace, seconds):
    ann = open_table(server)
    ann.do("add-bot", level="odds")
    ann.do("settings", settings={"pace": pace})
    ann.do("start")
    ann.bid(1, 2)
    world.wait(seconds - 0.1)
    assert movers(ann) == [0]
    world.wait(0.2)
    assert movers(ann) == [0, 1]


def test_people_get_a_moment_to_call_calza_before_a_bot_moves(world, server):
    ann, _ = gather(server, 2)
    ann.do("add-bot", level="odds")
    ann.do("reseat", member=2, place=1)
    ann.do("settings", settings={"pace": "fast"})
    ann.do("start")
    ann.bid(1, 2)
    world.wait(2.4)
    assert movers(ann) == [0]
    world.wait(0.2)
    assert movers(ann) == [0, 1]


@pytest.mark.parametrize(
    ("first", "told"),
    [
        ({"type": "calza"}, "Too late: Bob called Calza first."),
        ({"type": "bid", "quantity": 5, "face": 2}, "Too late: Bob bid first."),
    ],
)
def test_of_two_moves_at_once_one_counts_and_the_other_is_told_why(server, first, told):
    ann, bob, cy = begin(server)
    ann.bid(4, 2)
    position = cy.position
    bob.do("move", **position, move=first)
    after = server.table(ann.code)
    assert cy.ask("move", **position, move={"type": "calza"}) == "stale"
    assert cy.heard[-1]["message"] == told
    assert server.table(ann.code) is after


def test_only_when_bots_alone_have_dice_can_the_game_be_skipped(world, server):
    ann = open_table(server, dice=1)
    for _ in range(3):
        ann.do("add-bot", level="odds")
    ann.do("start")
    assert ann.ask("skip") == "people-playing"
    ann.bid(4, 6)
    world.wait(2)
    ann.do("skip")
    world.wait(0)
    assert ann.view["phase"] == "over"


def test_bots_alone_stop_at_the_round_limit(world, server, limit_rounds):
    limit_rounds(3)
    ann = open_table(server)
    for _ in range(2):
        ann.do("add-bot", level="odds")
    ann.do("start")
    ann.do("leave")
    world.wait(3600)
    assert (ann.table["stopped"], ann.view["winner"], ann.view["last"]["round"]) == (True, None, 3)


def test_a_wait_goes_on_where_it_stopped_when_the_only_person_here_reconnects(world, server):
    ann, bob = begin(server, count=2)
    watcher = Guest(server, ann.code, None)
    bob.vanish(watcher)
    ann.bid(1, 2)
    world.wait(45)
    ann.vanish(watcher)
    world.wait(100)
    ann.again()
    world.wait(14)
    assert not stands_in(watcher, 1)
    world.wait(1)
    assert stands_in(watcher, 1)


def test_a_short_turn_clock_does_not_keep_a_stand_in_from_an_absent_player(world, server):
    ann, bob, _ = begin(server)
    ann.do("settings", settings={"turn_clock": 30})
    bob.vanish(ann)
    world.wait(59)
    assert not stands_in(ann, 1)
    world.wait(1)
    assert stands_in(ann, 1)


def test_a_person_who_comes_back_during_a_skip_plays_their_own_dice(world, server, monkeypatch):
    ann = open_table(server)
    ann.do("add-bot")
    ann.do("start")
    ann.do("leave")
    with monkeypatch.context() as held:
        held.setattr("dudo.server.rooms.room.Room.tend", lambda room: None)
        ann.do("skip")
        ann.do("come-back")
    ann.bid(1, 2)
    world.wait(600)
    assert ann.view["turn"] == 0
