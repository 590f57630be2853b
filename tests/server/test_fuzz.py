"""Nearly right requests: no crash, no 500, and no change after a refusal."""

import json
import logging
from random import Random
from typing import get_args
from urllib.parse import quote

import pytest

from dudo import Rules
from dudo.server.limits import Limits
from dudo.server.protocol import ClientMessage, MakeMove
from tests.server.guests import Guest, begin

ODD = [
    *(None, True, False, 0, 1, 2, 5, -1, 2**31, 2**63, 10**30, -(10**30), 1.5, 1e308),
    *(
        "",
        " ",
        "odds",
        "bid",
        "doubt",
        "off",
        "fast",
        "wow",
        "\x00",
        "\ud800",
        "{ $x }",
        "я" * 200,
        "x" * 3000,
    ),
    *([], [1], [[1]], [None], ["a"], {}, {"type": None}, {"type": []}),
]
MOVES = ["bid", "doubt", "calza", "pass", "reroll", "palifico", "roll"]
NESTED = {
    "move": ["quantity", "face", "show", "play", "player", "dice", "type"],
    "rules": ["preset", *Rules().to_dict()],
    "settings": ["pace", "grace", "turn_clock", "locked", "hints", "other"],
}


def filled(chance, names, right=()):
    """An object with these fields, each right if that is known, or else odd, or left out."""
    made = {}
    for name in names:
        if name in right and chance.random() < 0.9:
            made[name] = right[name]
        elif name in NESTED and chance.random() < 0.9:
            inner = filled(chance, chance.sample(NESTED[name], chance.randint(0, 3)))
            made[name] = {"type": chance.choice(MOVES), **inner} if name == "move" else inner
        elif chance.random() < 0.9:
            made[name] = chance.choice(ODD if chance.random() < 0.7 else range(4))
    return made


def garbled(chance, value):
    data = bytearray(json.dumps(value).encode())
    if chance.random() < 0.1:
        data[chance.randrange(len(data))] = chance.randrange(256)
    return bytes(data)


@pytest.fixture(autouse=True)
def nothing_crashes(caplog):
    yield
    logged = caplog.get_records("call")
    assert [record.getMessage() for record in logged if record.levelno >= logging.ERROR] == []


@pytest.mark.parametrize("seed", range(3))
def test_socket_messages(server, seed):
    chance = Random(seed)
    guests = begin(server, show_and_reroll=True, reroll=True, passing="paso", palifico="choice")
    code, refusals = guests[0].code, set()
    guests.append(Guest(server, code, None))
    kinds = [
        kind for kind in get_args(ClientMessage) if kind.__name__ not in ("Leave", "Remove", "Ping")
    ]
    for _ in range(700):
        guest, before = chance.choice(guests), server.table(code)
        kind = chance.choice(kinds + [MakeMove] * 10)
        right = {"game": before.games, "step": before.game.state.step if before.game else 0}
        fields = filled(chance, kind.__struct_fields__, right)
        guest.socket.send(garbled(chance, {"type": kind.__struct_config__.tag, **fields})[:16_000])
        for told in guest.catch_up():
            if told["type"] == "error":
                refusals.add(told["code"])
                assert server.table(code) is before
    assert len(refusals) > 6


def test_http_routes(world):
    chance, statuses = Random(0), set()
    server = world.serve(limits=Limits(hourly_missed_codes=10**6))
    ann, *_ = begin(server)
    routes = ["tables", "tables/{}", "tables/{}/players", "tables/{}/claims", "tables/{}/record"]
    routes += ["games/{}/record", "games/{}/showdowns", "games/{}/review", "odds"]
    fields = ["name", "rules", "bots", "start", "level", "member", "mine", "total", "face"]
    for _ in range(1200):
        odd = quote(str(chance.choice(ODD)), safe="", errors="surrogatepass")
        route = chance.choice(routes).format(chance.choice([ann.code, ann.table["game_id"], odd]))
        body = filled(chance, chance.sample(fields, 4), {"name": "Ann", "total": 10, "face": 2})
        before = server.table(ann.code), world.run(world.store.newest_codes(999))
        answer = server.http.request(
            chance.choice(["GET", "POST"]), f"/api/{route}", content=garbled(chance, body)
        )
        statuses.add(answer.status_code)
        if answer.is_error:
            assert (server.table(ann.code), world.run(world.store.newest_codes(999))) == before
    assert {200, 201, 400, 404} <= statuses
    assert max(statuses) < 500
