"""Whether memory comes back, and how long the server ever stands still, as people come and go."""

import json
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple

import httpx
from websockets.sync.client import ClientConnection, connect

from benchmarks.server.measuring import Running, clients, dudo

TABLES_A_SECOND = 25
"""They come whether or not the server keeps up, so this must leave a slow core some room."""
GENERATIONS = 5
IDLE_SECONDS = 5
LEFT_MEMORY_WITHIN = 15
"""Seconds from a table's last socket, with `IDLE_SECONDS` and the server's round of its tables."""


class Soaked(NamedTuple):
    early_mb: float
    peak_mb: float
    pause_ms: float

    def __str__(self) -> str:
        return (
            f"{self.early_mb:4.0f} MB early, {self.peak_mb:4.0f} MB at most"
            f" ({self.peak_mb / self.early_mb:.2f}), longest pause {self.pause_ms:4.0f} ms"
        )


def passing_spectators(sockets: int) -> Soaked:
    return _soak(sockets=sockets)


def passing_tables(at_once: int) -> Soaked:
    return _soak(
        at_once=at_once,
        life=1000 * at_once / TABLES_A_SECOND,
        in_full_flow=at_once + LEFT_MEMORY_WITHIN * TABLES_A_SECOND,
        in_all=GENERATIONS * at_once,
    )


def _soak(**plan: object) -> Soaked:
    with (
        dudo(DUDO_LIMIT_IDLE_SECONDS=str(IDLE_SECONDS)) as server,
        ThreadPoolExecutor() as waiter,
        _bystander(server) as bystander,
        clients("soak.cjs", [server], **plan) as reports,
    ):
        memory: list[list[float]] = [[], []]
        pause = 0.0
        for stage in memory:
            reported = waiter.submit(next, reports)
            while not reported.done():
                pause = max(pause, _wait_for_a_pong(bystander))
                stage.append(server.process.memory_info().rss / 1e6)
                time.sleep(0.01)
            reported.result()
    return Soaked(memory[0][-1], max(memory[1]), 1000 * pause)


@contextmanager
def _bystander(server: Running) -> Iterator[ClientConnection]:
    address = f"127.0.0.1:{server.port}/api/tables"
    table = httpx.post(f"http://{address}", json={"name": "A"}, trust_env=False).json()
    with connect(f"ws://{address}/{table['code']}/live", proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": table["token"]}))
        socket.recv()
        yield socket


def _wait_for_a_pong(socket: ClientConnection) -> float:
    began = time.perf_counter()
    socket.send('{"type": "ping"}')
    socket.recv()
    return time.perf_counter() - began
