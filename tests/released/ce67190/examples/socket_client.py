"""Joins a served table and plays one game over its WebSocket.

python examples/socket_client.py http://127.0.0.1:8000 CODE
"""

import json
import sys
from typing import Any
from urllib.request import Request, urlopen

from websockets.sync.client import connect


def choose(view: dict[str, Any]) -> dict[str, Any]:
    """Raise as little as possible, up to a third of the dice, and then doubt."""
    if view["phase"] == "choice":
        return {"type": "palifico", "play": True}
    raises = view["legal"]["raises"]
    face = min(raises, key=raises.get, default=None)
    if face and (view["bid"] is None or raises[face] <= sum(view["counts"]) / 3):
        return {"type": "bid", "quantity": raises[face], "face": int(face)}
    return {"type": "doubt"}


def play(server: str, code: str) -> str:
    table = f"{server}/api/tables/{code}"
    with urlopen(Request(f"{table}/players", json.dumps({"name": "Robot"}).encode())) as answer:
        token = json.load(answer)["token"]
    with connect(f"{table.replace('http', 'ws', 1)}/live") as socket:
        socket.send(json.dumps({"type": "hello", "token": token}))
        while True:
            told = json.loads(socket.recv())
            view = told.get("view")
            if view is None or view["player"] is None:
                continue
            if view["winner"] is not None:
                return str(told["players"][view["winner"]]["name"])
            if view["turn"] == view["player"]:
                position = {"game": told["game"], "step": view["step"]}
                socket.send(json.dumps({"type": "move", **position, "move": choose(view)}))


if __name__ == "__main__":
    print(f"The winner is {play(*sys.argv[1:])!r}.")
