"""Whether a move costs more late in a long game than early."""

import json
from contextlib import ExitStack

import httpx
from websockets.sync.client import connect

from benchmarks.server.measuring import Running

ROUNDS, WINDOW = 10_000, 2_000


def late_over_early(server: Running) -> float:
    """With two-sided dice and jokers every die is a two, so each Calza is right for ever."""
    rules = {"preset": "dudo", "sides": 2, "dice": 1, "calza": "turn", "calza_cap": True}
    address = f"127.0.0.1:{server.port}/api/tables"
    with httpx.Client(trust_env=False) as http, ExitStack() as stack:
        table = http.post(f"http://{address}", json={"name": "A", "rules": rules}).json()
        guest = http.post(f"http://{address}/{table['code']}/players", json={"name": "B"}).json()
        live = f"ws://{address}/{table['code']}/live"
        seats = [stack.enter_context(connect(live, proxy=None)) for _ in range(2)]
        for seat, joined in zip(seats, (table, guest), strict=True):
            seat.send(json.dumps({"type": "hello", "token": joined["token"]}))
            seat.recv()
        seats[0].send('{"type": "start"}')
        seats[0].recv()

        cpu = []
        for _ in range(ROUNDS):
            cpu.append(sum(server.process.cpu_times()[:2]))
            for move in ({"type": "bid", "quantity": 2, "face": 2}, {"type": "calza"}):
                view, _ = (json.loads(seat.recv())["view"] for seat in seats)
                asked = {"type": "move", "game": 1, "step": view["step"], "move": move}
                seats[view["turn"]].send(json.dumps(asked))
    return (cpu[-1] - cpu[-1 - WINDOW]) / (cpu[WINDOW] - cpu[0])
