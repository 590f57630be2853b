"""Nearly right requests: no crash, no 500, and no change after a refusal."""

import json
import logging
from random import Random
from typing import get_args
from urllib.parse import quote

import pytest
from msgspec.inspect import type_info
from websockets.exceptions import ConnectionClosed

from dudo import Rules
from dudo.review.calculator import OddsQuestion
from dudo.server.limits import Limits
from dudo.server.protocol import (
    ChangeAppearance,
    ChangeRules,
    ClientMessage,
    Handicap,
    MakeMove,
    NewPlayer,
    NewRecovery,
    NewTable,
    Ping,
    Reseat,
)
from tests.server.guests import Guest, begin, gather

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
RIGHT = {
    **{"name": "Ann", "member": 1, "place": 0, "level": "odds", "bots": ["Bot"], "start": True},
    **{"seen": [2, 5], "total": 10, "face": 2, "sides": 6, "wild": True, "paused": True},
    **{"quantity": 3, "dice": 3, "preset": "cacho", "pace": "fast", "grace": 9, "hints": True},
    **{"key": "k" * 22, "ask_first": False, "format": "dudo-game"},
    **{"colour": "teal", "on": True, "holds": True, "stake": 3},
}
FACE = {"face": "diva"}
"""A person's, where `RIGHT` has a die's."""
ROUTES = {
    "tables": NewTable,
    "tables/{}/players": NewPlayer,
    "tables/{}/claims": NewRecovery,
    "odds": OddsQuestion,
    **dict.fromkeys(["tables/{}", "tables/{}/record"]),
    **dict.fromkeys(["games/{}/record", "games/{}/showdowns", "games/{}/review"]),
}


def names_in(shape):
    return [field.encode_name for field in type_info(shape).fields]


def filled(chance, names, right):
    """An object with these fields, each right if that is known, or else odd, or left out."""
    made = {}
    for name in names:
        if name in right and chance.random() < 0.8:
            made[name] = right[name]
        elif name in NESTED and chance.random() < 0.9:
            inner = filled(chance, chance.sample(NESTED[name], chance.randint(0, 3)), right)
            made[name] = {"type": chance.choice(MOVES), **inner} if name == "move" else inner
        elif chance.random() < 0.9:
            made[name] = chance.choice(ODD if chance.random() < 0.7 else range(4))
    return made


def garbled(chance, value):
    data = bytearray(json.dumps(value).encode())
    if chance.random() < 0.1:
        data[chance.randrange(len(data))] = chance.randrange(256)
    return bytes(data)


def with_the_host_out(server, **rules):
    guests = ann, bob, _ = begin(server, [2], [2], [2], **rules)
    ann.bid(3, 6)
    bob.move("doubt")
    bob.bid(1, 2)
    return guests


@pytest.fixture(autouse=True)
def nothing_crashes(caplog):
    yield
    logged = caplog.get_records("call")
    assert [record.getMessage() for record in logged if record.levelno >= logging.ERROR] == []


def test_socket_messages(world):
    chance, accepted, refusals = Random(0), set(), set()
    server = world.serve(limits=Limits(minutely_changes=10**6))
    kinds = [kind for kind in get_args(ClientMessage) if kind is not Ping]
    for seat in [begin, gather, with_the_host_out] * 20:
        guests = seat(server, show_and_reroll=True, reroll=True, passing="paso", palifico="choice")
        code = guests[0].code
        guests.append(Guest(server, code, None))
        for _ in range(60):
            guest, before = chance.choice([guests[0], *guests]), server.table(code)
            kind = chance.choice(kinds + [MakeMove] * 10 + [ChangeRules, Handicap, Reseat] * 2)
            right = {"game": before.games, "step": before.game.status.step if before.game else 0}
            claim = before.game and before.game.kind.claim(before.game.state)
            right |= FACE if kind is ChangeAppearance else {"claim": claim}
            fields = filled(chance, names_in(kind), RIGHT | right)
            tag = kind.__struct_config__.tag
            try:
                guest.socket.send(garbled(chance, {"type": tag, **fields})[:16_000])
                codes = {told["code"] for told in guest.catch_up() if told["type"] == "error"}
            except ConnectionClosed:  # It has left, or been removed.
                break
            refusals |= codes
            if server.table(code) is not before:
                assert codes <= {"unknown-token"}
                accepted.add(tag)
                if tag == "skip":  # From here the table changes by itself.
                    break
    assert len(refusals) > 10
    assert accepted >= {"move", "settings", "rules", "add-bot", "reseat", "pause", "start", "leave"}
    assert accepted >= {"appearance", "guess", "handicap"}


def test_http_routes(world):
    chance, statuses, accepted = Random(0), set(), set()
    server = world.serve(limits=Limits(hourly_missed_codes=10**6))
    ann, bob, _ = begin(server)
    bob.vanish(ann)
    for _ in range(1200):
        route, shape = chance.choice(list(ROUTES.items()))
        odd = quote(str(chance.choice(ODD)), safe="", errors="surrogatepass")
        path = route.format(chance.choice([ann.code, ann.table["game_id"], odd]))
        right = RIGHT if shape is OddsQuestion else RIGHT | FACE
        body = filled(chance, names_in(shape or NewTable), right)
        before = server.table(ann.code), world.run(world.store.newest_codes(999))
        answer = server.http.request(
            chance.choice(["GET", "POST"]), f"/api/{path}", content=garbled(chance, body)
        )
        statuses.add(answer.status_code)
        if answer.is_success:
            accepted.add(route)
        elif answer.is_error:
            assert (server.table(ann.code), world.run(world.store.newest_codes(999))) == before
    assert accepted == ROUTES.keys()
    assert {400, 404} <= statuses
    assert max(statuses) < 500
