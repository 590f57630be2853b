"""With the same moves and other hidden dice, a client receives the very same bytes."""

import itertools
import logging
from collections import Counter
from random import SystemRandom

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from dudo import Rules
from dudo.core.turns import roll_while_due
from dudo.engine.kind import DUDO
from dudo.engine.seating import new_game
from dudo.server.node import Node
from tests.server.guests import Guest, begin, open_table
from tests.server.harness import repeatable_world

RULES = {"blind_last_die": True, "palifico": "off", "reroll": True, "show_and_reroll": True}
OUT, FALLEN, BLIND, OTHER, SPECTATOR = range(5)
PROBES = [
    {"type": "bid", "quantity": 1, "face": 2},
    {"type": "bid", "quantity": 99, "face": 2},
    *({"type": "bid", "quantity": 5, "face": 6, "show": [face, face]} for face in range(1, 7)),
    {"type": "pass"},
    {"type": "palifico", "play": True},
]


def all_that_is_told(folder, caplog, monkeypatch, deal):
    """Round four of a game in which one is out, one has fallen to a die, and two are blind."""
    world = repeatable_world(folder, caplog, monkeypatch)
    server = world.serve()
    guests = begin(server, *[[2, 2]] * 4, **RULES)
    guests[0].do("settings", settings={"hints": True})
    guests.append(Guest(server, guests[0].code, None))
    for bidder, dealt in ((OUT, [[2] * 7]), (OUT, [[2] * 6]), (FALLEN, deal)):
        guests[bidder].bid(3, 6)
        world.dice.load(*dealt)
        guests[bidder + 1].move("doubt")
    world.dice.load(deal[0])
    guests[FALLEN].move("reroll")
    for player, quantity in ((FALLEN, 1), (BLIND, 2), (OTHER, 3)):
        guests[player].bid(quantity, 3)
        for guest, probe in itertools.product(guests, PROBES):
            assert guest.ask("move", **guest.position, move=probe)

    table, metrics = guests[0].table, server.http.get("/metrics").text.splitlines()
    assert (table["view"]["counts"], table["view"]["blind"]) == ([0, 1, 2, 2], [BLIND, OTHER])
    routes = [f"/api/tables/{table['code']}/record"]
    routes += [
        f"/api/games/{table['game_id']}/{part}" for part in ("record", "showdowns", "review")
    ]
    public = (
        [server.http.get(route).text for route in routes],
        [(record.getMessage(), record.fields) for record in caplog.records],
        [
            line
            for line in metrics
            if line.startswith("dudo") and ("_total" in line or "_count" in line)
        ],
    )
    for guest in guests:
        guest.catch_up()
    world.close()
    return [guest.heard for guest in guests], public


def test_hidden_dice_change_nothing_that_anyone_else_is_told(tmp_path, caplog, monkeypatch):
    caplog.set_level(logging.INFO, "dudo")
    deals = [[[3], [3, 3], [4, 5]], [[3], [1, 6], [2, 2]], [[5], [4, 4], [3, 3]]]
    (base, public), (others_changed, public_2), (all_changed, public_3) = (
        all_that_is_told(tmp_path / str(index), caplog, monkeypatch, deal)
        for index, deal in enumerate(deals)
    )
    assert base == others_changed
    assert [base[seat] == all_changed[seat] for seat in range(5)] == [True, False, True, True, True]
    assert public == public_2 == public_3
    assert all(public)


def test_a_token_is_neither_stored_nor_logged(world, server, caplog):
    caplog.set_level(logging.INFO, "dudo")
    ann, *_ = begin(server)
    stored = b"".join(path.read_bytes() for path in world.database.parent.glob("dudo.sqlite3*"))
    assert b"Ann" in stored
    assert ann.token.encode() not in stored
    logged = str([vars(record) for record in caplog.records])
    assert "game started" in logged
    assert not any(secret in logged for secret in (ann.token, ann.code, ann.table["game_id"]))


@pytest.mark.parametrize("sides", [6, 20])
def test_the_servers_dice_are_uniform_and_independent(world, server, sides):
    chance = Node(world.store, server.node.page_version).chance
    assert isinstance(chance, SystemRandom)
    game = new_game(Rules.preset("dudo", dice=10, sides=sides), 1000)
    faces = [
        die
        for _ in range(6)
        for cup in roll_while_due(DUDO, game, chance)[1][0].dice
        for die in cup
    ]
    for cells, seen in (
        (sides, faces),
        (sides**2, list(zip(faces[::2], faces[1::2], strict=True))),
    ):
        counts, expected = Counter(seen), len(seen) / cells
        assert len(counts) == cells
        # Fair dice pass this bound on chi-squared (Laurent and Massart) all but once in 10^9.
        bound = cells + 2 * (21 * cells) ** 0.5 + 42
        assert sum((count - expected) ** 2 / expected for count in counts.values()) < bound


def test_another_sites_page_is_turned_away(server):
    code, foreign = open_table(server).code, "https://elsewhere.example"
    answer = server.http.post("/api/tables", json={"name": "Eve"}, headers={"Origin": foreign})
    assert answer.status_code == 403
    url = f"ws://127.0.0.1:{server.port}/api/tables/{code}/live"
    with pytest.raises(InvalidStatus, match="403"), connect(url, origin=foreign, proxy=None):
        pass
    with connect(url, origin=server.url, proxy=None) as ours:
        assert ours.response.status_code == 101


def test_the_page_may_run_nothing_but_its_own_files(server):
    policy = server.http.get("/t/ANY").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
