"""The wall clock may jump either way. No wait depends on it, and no one reading deletes a table."""

import pytest

from dudo.server.limits import Limits
from dudo.server.rooms.sweeping import READINGS
from dudo.server.runtime.clock import DAY, HOUR, Clock
from tests.server.guests import Guest, begin, open_table, play_out
from tests.server.process import eventually

WEEK = Limits(keep_days=7)


def left_behind(server):
    """The code and id of a finished game whose table has left memory."""
    sockets, guests = server.count("dudo_sockets"), begin(server, dice=1)
    play_out(guests)
    game = guests[0].table["game_id"]
    for guest in guests:
        guest.close()
    eventually(lambda: server.count("dudo_sockets") == sockets)
    server.world.wait(Limits().idle_seconds + 20)
    return guests[0].code, game


def is_kept(server, code, game):
    found = server.world.run(server.node.store.find(code)) is not None
    return found, server.http.get(f"/api/games/{game}/record").is_success


@pytest.mark.parametrize(("keep_days", "kept"), [(None, True), (40, True), (7, False)])
def test_a_game_outlives_its_code_for_as_long_as_games_are_kept(world, keep_days, kept):
    server = world.serve(limits=Limits(keep_days=keep_days))
    code, game = left_behind(server)
    world.clock.lead += 31 * DAY
    server = world.restart(server, limits=Limits(keep_days=keep_days))
    world.wait(HOUR + 10)
    assert is_kept(server, code, game) == (False, kept)
    assert Guest(server, code, None).greeting["code"] == "no-such-table"
    assert code not in server.http.get(f"/api/games/{game}/record").text


@pytest.mark.parametrize("seconds", [10, 3 * HOUR])
def test_a_jump_ahead_that_is_put_right_costs_no_table(world, seconds):
    server = world.serve(limits=WEEK)
    old, guests = left_behind(server), begin(server, dice=1)
    world.wait(HOUR - world.clock.time % HOUR)
    world.clock.lead += 31 * DAY
    world.wait(seconds)
    world.clock.lead -= 31 * DAY
    world.wait(2 * HOUR)
    assert is_kept(server, *old) == (True, True)
    assert play_out(guests)["winner"] is not None


def test_a_wrong_date_at_boot_costs_no_table(world):
    server = world.serve(limits=WEEK)
    old = left_behind(server)
    world.clock.lead += 400 * DAY
    server = world.restart(server, limits=WEEK)
    world.wait(600)
    world.clock.lead -= 400 * DAY
    world.wait(3 * HOUR)
    assert is_kept(server, *old) == (True, True)


def test_a_jump_that_lasts_is_believed_after_a_day_but_not_of_a_table_in_use(world):
    server = world.serve(limits=WEEK)
    old, guests = left_behind(server), begin(server, dice=1)
    world.clock.lead += 31 * DAY
    world.wait((READINGS - 2) * HOUR)
    assert is_kept(server, *old) == (True, True)
    world.wait(3 * HOUR)
    assert is_kept(server, *old) == (False, False)
    assert play_out(guests)["winner"] is not None


def test_no_node_sweeps_a_table_that_is_open_on_another(world):
    ann = open_table(world.serve(limits=WEEK))
    world.clock.lead += 31 * DAY
    other = world.serve(limits=WEEK)
    world.wait(2 * HOUR)
    assert ann.again(other).table["you"] == 0


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("jump", [-HOUR, 31 * DAY])
def test_bots_keep_their_pace_across_a_jump(world, server, jump, restarts):
    ann = open_table(server)
    ann.do("add-bot")
    ann.do("start")
    ann.bid(1, 2)
    world.clock.lead += jump
    if restarts:
        ann = ann.again(world.restart(server))
    world.wait(1)
    assert len(ann.view["moves"]) == 1
    world.wait(1)
    assert len(ann.view["moves"]) == 2


def test_a_jump_ahead_runs_out_nobodys_turn_clock(world, server):
    ann, *_ = begin(server)
    ann.do("settings", settings={"turn_clock": 30})
    world.clock.lead += 31 * DAY
    world.wait(29)
    assert ann.view["moves"] == []
    world.wait(1)
    assert len(ann.view["moves"]) == 1


def test_the_real_clocks_steady_time_ignores_the_wall(monkeypatch):
    clock = Clock()
    before = clock.now()
    monkeypatch.setattr("time.time", lambda: 0.0)
    assert (clock.wall(), before <= clock.now() < before + HOUR) == (0, True)
