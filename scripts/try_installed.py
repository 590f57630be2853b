"""Plays a game on the installed `dudo serve`, and runs each other command once.

It needs only what Dudo itself needs. Anything unexpected on standard error is a failure, since a
warning in a thread or a finaliser changes no exit status.
"""

import json
import platform
import re
import shlex
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

from websockets.sync.client import connect

DUDO = [sys.executable, "-m", "dudo"]
PATIENCE = 120
COMMANDS = [
    ["--help"],
    ["rules", "--rules=cacho", "--lang=es"],
    ["odds", "--total=10", "--bid=4x5"],
    ["play", "--watch", "--level=master", "--set=dice=2", "--record=watched.json"],
    ["replay", "served.json"],
    ["review", "watched.json", "--lang=ru"],
    ["arena", "master", f"cmd:{shlex.join([*DUDO, 'bot', 'odds'])}", "--games=4", "--jobs=2"],
    ["play", "--watch", "--rules=poker-dice", "--level=master", "--record=poker.json"],
    ["review", "poker.json", "--lang=es"],
    ["progress", "watched.json"],
    ["solve"],
    ["clubs", "--db=dudo.sqlite3", "--lang=ru"],
]


def main() -> None:
    with TemporaryDirectory() as folder, chdir(folder):
        with serving() as server:
            assert b"<script" in fetch(server)
            game = play_a_game(server)
            Path("served.json").write_bytes(fetch(f"{server}/api/games/{game}/record"))
            assert json.loads(fetch(f"{server}/api/games/{game}/review"))
            rate_a_club(server)
        with serving() as server:
            assert fetch(f"{server}/api/games/{game}/record") == Path("served.json").read_bytes()
        for arguments in COMMANDS:
            done = subprocess.run([*DUDO, *arguments], capture_output=True, timeout=PATIENCE)
            if done.returncode or done.stderr or not done.stdout:
                sys.exit(f"dudo {shlex.join(arguments)} failed:\n{done.stderr.decode()}")
    print(f"Dudo serves a game, and its commands run, on Python {platform.python_version()}.")


@contextmanager
def serving() -> Iterator[str]:
    flags = ["--host=127.0.0.1", "--port=0", "--db=dudo.sqlite3", "--json-logs", "--table"]
    log, deadline = Path("log"), time.monotonic() + PATIENCE
    with log.open("wb") as errors:
        process = subprocess.Popen(
            [*DUDO, "serve", *flags], stdout=subprocess.DEVNULL, stderr=errors
        )
    try:
        while not (started := re.search(r'"started".*"port": (\d+)\D', log.read_text("utf-8"))):
            assert process.poll() is None, "the server stopped"
            assert time.monotonic() < deadline, "the server did not start"
            time.sleep(0.1)
        yield f"http://127.0.0.1:{started[1]}"
    finally:
        process.terminate()
        process.wait(PATIENCE)
        lines = log.read_text("utf-8").splitlines()
        if trouble := [line for line in lines if '"level": "info"' not in line]:
            sys.exit("\n".join(["dudo serve failed:", *trouble]))


def fetch(url: str, body: object = None) -> bytes:
    data = None if body is None else json.dumps(body).encode()
    with build_opener(ProxyHandler({})).open(url, data, PATIENCE) as answer:
        return bytes(answer.read())


def rate_a_club(server: str) -> None:
    members = [{"name": name, "face": "poet", "colour": "red"} for name in ("Ana", "Ben")]
    seats = [{"name": "Ana", "place": 1, "member": 0}, {"name": "Ben", "place": 2, "member": 1}]
    club = {
        "format": "dudo-club",
        "version": 1,
        "name": "Fridays",
        "seasons": [{"name": "", "began": 0, "after": 0}],
        "members": members,
        "tournaments": [],
        "results": [{"id": "1", "game": "perudo", "began": 0, "ended": 0, "seats": seats}],
    }
    link = json.loads(fetch(f"{server}/api/clubs/import", club))["link"]
    first, _ = json.loads(fetch(f"{server}/api/clubs/{link}"))["standings"]
    assert first["by_game"]["perudo"]["rating"] > 1500


def play_a_game(server: str) -> str:
    """Plays the strongest bot to the end, and gives the game's id."""
    rules = {"preset": "liars-dice", "dice": 2}
    seat = json.loads(fetch(f"{server}/api/tables", {"name": "Ana", "rules": rules}))
    live = f"{server.replace('http', 'ws', 1)}/api/tables/{seat['code']}/live"
    with connect(live, proxy=None) as socket:

        def send(kind: str, **fields: object) -> None:
            socket.send(json.dumps({"type": kind, **fields}))

        send("hello", token=seat["token"])
        send("settings", settings={"pace": "fast"})
        send("add-bot", name="Ben", level="master")
        send("start")
        answered = None
        while True:
            told = json.loads(socket.recv(PATIENCE))
            assert told["type"] != "error", told
            if not (view := told.get("view")):
                continue
            if view["winner"] is not None:
                return str(told["game_id"])
            if view["turn"] == view["player"] and view["step"] != answered:
                answered = view["step"]
                move = (
                    {"type": "doubt"} if view["bid"] else {"type": "bid", "quantity": 1, "face": 2}
                )
                send("move", game=told["game"], step=answered, move=move)


if __name__ == "__main__":
    main()
