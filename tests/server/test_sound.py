"""Any socket may carry the table's sound, and every screen is told whether one does."""

import json

import msgspec

from dudo.server.rooms.presence import LEASE
from dudo.server.rooms.sound import SOUND_GAP
from dudo.server.store import open_store
from dudo.server.store.base import Present, Signal
from tests.server.guests import Guest, begin, open_table


def carried(guest):
    return guest.table["sound_carried"]


def carrying(server, code):
    screen = Guest(server, code, None)
    screen.do("carry-sound", on=True)
    return screen


def test_it_is_carried_for_as_long_as_any_socket_says_so(world, server):
    ann = open_table(server)
    stored = server.table(ann.code)
    assert not carried(ann)
    screen = carrying(server, ann.code)
    assert carried(ann)
    assert carried(Guest(server, ann.code, None))
    tab = ann.again()
    tab.do("carry-sound", on=True)
    screen.do("carry-sound", on=False)
    world.wait(SOUND_GAP)
    assert carried(ann)
    tab.close()
    ann.until(lambda table: not table["sound_carried"])
    assert server.table(ann.code) is stored


def test_a_restart_forgets_it(world, server):
    ann = open_table(server)
    carrying(server, ann.code)
    assert not carried(ann.again(world.restart(server)))


def test_it_moves_no_clock(world, server):
    ann, *_ = begin(server)
    ann.do("settings", settings={"turn_clock": 30})
    world.wait(20)
    carrying(server, ann.code)
    assert ann.table["timers"]["clock_runs_out"] == 10


def test_toggling_tells_the_table_once_a_second_and_the_last_word_holds(world, server):
    ann, signals = open_table(server), []
    screens = [Guest(server, ann.code, None) for _ in range(3)]
    ann.catch_up()
    world.store.listeners.append(signals.append)
    for screen in screens * 20:
        for on in (True, False):
            screen.socket.send(json.dumps({"type": "carry-sound", "on": on}))
    for screen in screens:
        screen.catch_up()
    world.wait(SOUND_GAP)
    assert [told["sound_carried"] for told in ann.catch_up()] == [True, False]
    assert len(signals) == 2


def test_other_nodes_hear_of_it_even_if_they_load_the_table_later(world, database):
    first = world.run(open_store(database))
    second = world.run(open_store(database)) if "://" in database else first
    one, other = world.serve(store=first), world.serve(store=second)
    opened = one.http.post("/api/tables", json={"name": "Ann"}).json()
    screen = carrying(one, opened["code"])
    ann = Guest(other, **opened)
    ann.until(lambda table: table["sound_carried"])
    world.wait(SOUND_GAP)
    screen.close()
    ann.until(lambda table: not table["sound_carried"])
    for server in (one, other):
        server.stop()
    for store in {first, second}:
        world.run(store.close())


def test_it_lapses_with_the_lease_of_a_node_that_has_died(world, server):
    world.store.shared = True
    ann = open_table(server)
    room = world.run(server.rooms.find(ann.code))

    async def last_word():
        world.store.signal(Present(room.id, "dead", frozenset(), False, sound_carried=True))

    world.run(last_word())
    world.wait(LEASE - 1)
    assert carried(ann)
    world.wait(LEASE)
    assert not carried(ann)


def test_nodes_with_and_without_the_field_read_each_others_presence():
    class Before(msgspec.Struct, tag="Present", array_like=True):
        table: str
        node: str
        members: frozenset[int]
        asking: bool

    encode, decode = msgspec.json.encode, msgspec.json.decode
    common = "table", "node", frozenset({1}), True
    assert decode(encode(Present(*common, sound_carried=True)), type=Before) == Before(*common)
    assert decode(encode(Before(*common)), type=Signal) == Present(*common, sound_carried=False)
