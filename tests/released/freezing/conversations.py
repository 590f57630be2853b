"""The routes and messages, with the answers that they got."""

import shutil
import tempfile
from contextlib import chdir, closing
from dataclasses import asdict
from pathlib import Path

from dudo.server.limits import Limits
from tests.released.conversation import Conversation, metrics
from tests.released.freezing.writing import write_json
from tests.released.frozen import loosened
from tests.server.clubs.archives import with_everything
from tests.server.process import ServerProcess

# A bid that all twenty dice show 20 fails and ends the game, whatever is rolled.
BOLD = {"preset": "dudo", "dice": 10, "sides": 20, "wild_ones": False, "loss": "difference"}
VARYING = {"code", "token", "dice", "id", "link", "key", "began", "ended", "next", "face", "colour"}
PUBLIC = {
    "table": ("type", "code", "game", "game_id", "rules", "players", "view"),
    "error": ("type", "code", "message"),
    "pong": ("type",),
}


def get(path, **more):
    return {"request": f"GET {path}", **more}


def post(path, body, **more):
    return {"request": f"POST {path}", "body": body, **more}


def send(socket, kind, keep=None, **fields):
    return {"socket": socket, "send": {"type": kind, **fields}} | ({"keep": keep} if keep else {})


def move(socket, step, kind, **fields):
    return send(socket, "move", game=1, step=step, move={"type": kind, **fields})


def join(name, keep=None):
    kept = {"keep": {keep: ["body", "token"]}} if keep else {}
    return post("/api/tables/$code/players", {"name": name}, **kept)


OPENING = [
    post(
        "/api/tables",
        {"name": "Аня", "rules": BOLD},
        keep={"code": ["body", "code"], "ann": ["body", "token"]},
    ),
    send("ann", "hello", token="$ann"),
]
SECOND_SEAT = [join("Bob", keep="bob"), send("bob", "hello", token="$bob", unknown_field=1)]

GAME = [
    get("/healthz"),
    *OPENING,
    send("ann", "start"),
    *SECOND_SEAT,
    send("watcher", "hello", token=None),
    get("/api/tables/$code/record"),
    move("ann", 0, "doubt"),
    send("bob", "start"),
    send("ann", "start", keep={"game": ["table", "game_id"]}),
    send("ann", "start"),
    join("Late"),
    move("bob", 1, "bid", quantity=1, face=2),
    move("watcher", 1, "doubt"),
    move("ann", 1, "doubt", player=1),
    move("ann", 1, "doubt"),
    move("ann", 1, "roll", dice=[[], []]),
    move("ann", 1, "bid", quantity=20, face=20),
    move("bob", 1, "doubt"),
    get("/api/tables/$code/record"),
    move("bob", 2, "doubt", player=1),
    move("ann", 3, "doubt"),
    {"socket": "watcher"},
    get("/api/tables/$code/record"),
    get("/api/games/$game/record"),
    send("ann", "start"),
    get("/api/games/$game/record"),
    get("/api/games/$game"),
    get("/api/tables/$code/games?limit=1", keep={"next": ["body", "next"]}),
    get("/api/tables/$code/games?before=$next"),
    *map(get, ["/t/$code", "/t/$code/screen", "/g/$game", "/bots", "/?preset=bluff&dice=3"]),
    send("ann", "a-type-from-the-future"),
    send("ann", "hello", token="$ann"),
    send("ann", "move"),
    send("rude", "start"),
    send("stranger", "hello", token="not a token"),
    get("/api/tables/- $code -/record"),
    get("/api/tables/NOSUCH/record"),
    get("/api/games/nothing/record"),
    post("/api/tables", {"name": " "}),
    post("/api/tables", {"name": "Ann", "rules": {"dice": 0}}),
    post("/api/tables", []),
    post("/api/tables", {"name": "Ann"}, headers={"Origin": "https://elsewhere.example.org"}),
    post("/api/tables", {"name": "Ann"}, headers={"Origin": "https://dudo.example.org"}),
    get("/metrics"),
]

# Conceding lifts no cup, so this too goes the same way whatever is rolled.
HAND_RULES = {"hands": "mia", "lives": 1, "top_hand": "double"}
HAND_GAME = [
    {**OPENING[0], "body": {"name": "Аня", "rules": HAND_RULES}},
    send("old", "hello", token=None),
    send("ann", "hello", token="$ann", formats=["dudo-hand-game"]),
    join("Bob", keep="bob"),
    send("bob", "hello", token="$bob", formats=["dudo-game", "dudo-hand-game"]),
    send("ann", "start"),
    move("ann", 1, "claim", hand=[6, 6, 6]),
    move("ann", 1, "claim", hand=[1, 2]),
    get("/api/tables/$code/record"),
    move("bob", 2, "accept"),
    move("bob", 2, "concede"),
    get("/api/tables/$code/record"),
    post("/api/tables", {"name": "Ann", "rules": {"preset": "mia", "dice": 3}}),
]

BOTS_AND_RULES = [
    *OPENING,
    send("ann", "add-bot", name="Robo", level="reader"),
    send("ann", "add-bot", level="nobody"),
    send("ann", "rules", rules={"dice": 0}),
    send("ann", "rules", rules=BOLD | {"dice": 9}, format="dudo-game"),
    send("ann", "start"),
    send("ann", "rules", rules=BOLD),
    send("ann", "end"),
]

KEEPER = {"Authorization": "Bearer $key"}
CLUB = [
    post(
        "/api/clubs",
        {"name": "Пятницы"},
        keep={part: ["body", part] for part in ("id", "link", "key")},
    ),
    get("/api/clubs/$link/export"),
    get("/api/clubs/$id/export"),
    get("/api/clubs/$id/export", headers=KEEPER),
    get("/api/clubs/$link/standings.csv?season=all&game=mia&lang=ru"),
    *map(get, ["/c/$link", "/c/$id", "/c/$link/t/BCHK3X"]),
    post("/api/clubs/import", with_everything()),
    post("/api/clubs/import", {"format": "dudo-game"}),
]

TIGHT = {
    "message_bytes": 500,
    "nesting": 4,
    "name_length": 5,
    "players": 2,
    "spectators": 1,
    "hourly_tables": 1,
    "hourly_arrivals": 3,
    "hourly_missed_codes": 1,
    "keep_days": 90,
}
LIMITED = [
    *OPENING,
    post("/api/tables", {"name": "Ann"}),
    post("/api/tables", {"name": "Ann"}, headers={"X-Forwarded-For": "203.0.113.7"}),
    post("/api/tables", {"name": "Ann" * 200}),
    post("/api/tables", {"name": "Ann", "more": [[[[[]]]]]}),
    *map(join, ["Bartholomew", "Bob", "Cy", "Dee"]),
    send("watcher", "hello", token=None),
    send("another", "hello", token=None),
    *[get("/api/tables/NOSUCH/record")] * 2,
]


def freeze(folder):
    limits = {
        f"DUDO_LIMIT_{name.upper()}": str(most) for name, most in (asdict(Limits()) | TIGHT).items()
    }
    flags = ["--host=127.0.0.1", "--proxy=127.0.0.1", "--table", "--rules=bluff", "--set=dice=3"]
    flags += ["--bot=my_reader:moves", "--json-logs", "--lang=es"]
    talks = {
        "a game": _held(folder, GAME, ["--public-url=https://dudo.example.org", *flags], {}),
        "a hand game": _held(folder, HAND_GAME, [], {}),
        "bots and rules": _held(folder, BOTS_AND_RULES, [], {}),
        "a club": _held(folder, CLUB, [], {}),
        "limits": _held(folder, LIMITED, [], {"DUDO_PROXY": "127.0.0.0/8", **limits}),
    }
    write_json(folder / "conversations.json", talks, depth=3)


def _held(folder, steps, flags, environment):
    with tempfile.TemporaryDirectory() as place, chdir(place):
        shutil.copytree(folder / "examples", place, dirs_exist_ok=True)
        server = ServerProcess("games.sqlite3", Path("log"), *flags, **environment)
        with closing(server), Conversation(server) as conversation:
            answered = [[step, _promised(conversation.say(step))] for step in steps]
            ours = [name for name in metrics(server) if name.startswith("dudo_")]
            events = {event["event"] for event in server.events()}
    return {
        "flags": flags,
        "environment": environment,
        "metrics": sorted(name for name in ours if "_created" not in name),
        "events": sorted(events),
        "steps": answered,
    }


def _promised(answer):
    if "status" not in answer:
        return {kind: message and _public(message) for kind, message in answer.items()}
    body = answer["body"] or {}
    told = _public(body) if "type" in body else loosened(body, VARYING)
    # The status is all that /healthz promises.
    return answer | {"body": {} if "ok" in body else told or None}


def _public(message):
    told = {field: message[field] for field in PUBLIC[message["type"]]}
    if message["type"] != "table":
        return loosened(told, {"message"})
    told["players"] = [{"name": player["name"]} for player in told["players"]]
    return loosened(told, {"code", "game_id", "dice", "count"}) | {"rules": told["rules"]}
