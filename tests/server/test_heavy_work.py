"""Skipping, reviews and crowds take turns, and hold up no move."""

import asyncio
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import psutil
import pytest

from dudo.bots import LEVELS
from dudo.server.limits import Limits
from dudo.server.refusal import Refusal
from dudo.server.rooms.audience import LONGEST_GAP
from dudo.server.runtime.lanes import Lane
from dudo.server.runtime.workers import IDLE
from dudo.server.table.bots import AT_A_STRETCH
from tests.server.guests import Guest, begin, gather, open_table, play_out, seat_of
from tests.server.process import eventually


def left_to_bots(server, bots, level, **rules):
    ann = open_table(server, **rules)
    for _ in range(bots):
        ann.do("add-bot", level=level)
    ann.do("start")
    ann.do("leave")
    return ann


def test_a_skip_gives_up_the_table_whenever_its_time_is_up(world):
    thoughts, stretches = [], []

    def slow(*asked):
        thoughts.append(asked)
        world.clock.time += AT_A_STRETCH / 2.5
        return LEVELS["odds"](*asked)

    def stored(_):
        stretches.append(len(thoughts) - sum(stretches))

    ann = left_to_bots(world.serve(bots={"slow": slow}), 5, "slow", calza="off")
    world.store.listeners.append(stored)
    ann.do("skip")
    world.wait(0)
    world.wait(1)
    assert ann.view["phase"] == "over"
    assert max(stretches) == 3 < len(stretches)


def test_a_table_of_masters_takes_guests_and_a_stop_signal_while_it_skips(launch, tmp_path):
    server = launch(str(tmp_path / "games.sqlite3"))
    ann = left_to_bots(server, 99, "master")
    ann.do("skip")
    ann.until(lambda table: table["view"]["step"] > 2)
    assert server.http.post(f"/api/tables/{ann.code}/players", json={"name": "Bob"}).is_success
    assert ann.again().view["phase"] != "over"
    assert server.stop() == 0
    assert {event["level"] for event in server.events()} == {"info"}


def test_a_stop_signal_ends_a_review_and_its_process(launch, tmp_path):
    server = launch(str(tmp_path / "games.sqlite3"))
    guests = begin(server, dice=1)
    play_out(guests)
    review = f"/api/games/{guests[0].table['game_id']}/review"
    assert server.http.get(review).is_success
    [worker] = psutil.Process(server.process.pid).children()
    worker.suspend()
    guests[0].do("start")
    with ThreadPoolExecutor() as others:
        asked = others.submit(server.http.get, f"/api/games/{guests[0].table['game_id']}/review")
        assert play_out(guests)["winner"] is not None
        assert server.http.get(f"/api/tables/{guests[0].code}/record").is_success
        assert not asked.done()
        assert server.stop() == 0
        with pytest.raises(httpx.TransportError):
            asked.result()
    assert not worker.is_running()
    assert {event["level"] for event in server.events()} == {"info"}


def test_a_job_that_takes_too_long_is_ended_and_holds_up_no_other_lane(world):
    workers = world.serve(limits=Limits(job_seconds=3)).node.workers
    workers_pid = world.run(workers.apart("ann", "large", os.getpid))
    endless = asyncio.run_coroutine_threadsafe(
        workers.apart("ann", "large", time.sleep, 600), world.loop
    )
    assert world.run(workers.briefly("ann", abs, -1)) == 1
    assert not endless.done()
    with pytest.raises(Refusal, match="game-too-long"):
        endless.result(30)
    assert not psutil.pid_exists(workers_pid)
    assert world.run(workers.apart("ann", "large", abs, -2)) == 2


def test_a_worker_is_kept_between_jobs_and_let_go_when_idle(world, server):
    def pid():
        return world.run(server.node.workers.apart("ann", "lane", os.getpid))

    first = pid()
    world.wait(IDLE - 1)
    assert pid() == first != os.getpid()
    world.wait(IDLE)
    assert not psutil.pid_exists(first)


def test_askers_take_turns_however_much_each_asks(world):
    lane, served = Lane(most_waiting=4), []

    async def job(asker):
        with suppress(Refusal):
            async with lane.turn(asker):
                await asyncio.sleep(0)
                served.append(asker)

    async def rush():
        await asyncio.gather(*map(job, "aaaaaabbc"))

    world.run(rush())
    assert "".join(served) == "abcabaa"


def test_a_crowd_hears_of_many_returns_together_and_of_a_move_at_once(world, server):
    seated = gather(server, 30)
    watcher = Guest(server, seated[0].code, None)
    seated[0].do("start")
    for guest in seated[1:]:
        guest.close()
    eventually(lambda: server.count("dudo_sockets") == 2)
    crowd = [Guest(server, watcher.code, None) for _ in range(10)]
    world.wait(LONGEST_GAP)
    watcher.catch_up()

    back = [guest.again() for guest in seated[1:]]
    assert all(seat_of(guest.greeting, guest.greeting["you"])["present"] for guest in back)
    world.wait(LONGEST_GAP)
    told = watcher.catch_up()
    assert len(told) == 2
    assert all(seat["present"] for seat in told[-1]["players"])

    back[0].close()
    seated[0].bid(1, 2)
    assert crowd[-1].view["bid"]["face"] == 2
