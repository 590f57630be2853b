"""Starting a server, putting a load on it, and weighing it."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil

HERE = Path(__file__).parent
ROOM_FOR_ONE_ADDRESS = {"DUDO_LIMIT_HOURLY_TABLES": "99999", "DUDO_LIMIT_HOURLY_ARRIVALS": "99999"}
SHORT_PAUSES = (
    "--max-semi-space-size=2",
    "--initial-old-space-size=1024",
    "--external-memory-accounted-in-global-limit",
)
"""The clients' own pauses count as latency, and a full collection of theirs takes both cores."""


class Running(NamedTuple):
    dialect: str
    port: int
    process: psutil.Process


class Load(NamedTuple):
    """`every` is the milliseconds between a table's moves, or 0 for full speed."""

    tables: int
    warm_up: int
    moves: int
    every: int = 0
    heartbeats: bool = False


class Figures(NamedTuple):
    cpu_ms: float
    p99_ms: float
    per_second: float
    memory_mb: float
    kb_a_table: float

    def __str__(self) -> str:
        return (
            f"{self.cpu_ms:6.3f} ms CPU each, p99 {self.p99_ms:6.1f} ms, {self.per_second:6.0f}/s,"
            f" {self.memory_mb:4.0f} MB, {self.kb_a_table:4.0f} KB a table"
        )


@contextmanager
def dudo(database: str | None = None, **environment: str) -> Iterator[Running]:
    # Not the system's temporary folder, which may be in memory and make a flush free.
    with tempfile.TemporaryDirectory(dir=HERE) as folder:
        serve = [sys.executable, "-m", "dudo", "serve", "--db", database or f"{folder}/db"]
        with _serving("dudo", [*serve, "--port"], **environment) as running:
            yield running


@contextmanager
def rival() -> Iterator[Running]:
    with _serving("rival", [_node(), str(HERE / "rival.cjs")]) as running:
        yield running


def measure(servers: Sequence[Running], load: Load) -> Figures:
    def cpu() -> float:
        return sum(sum(server.process.cpu_times()[:2]) for server in servers)

    def memory() -> int:
        return sum(server.process.memory_info().rss for server in servers)

    empty = memory()
    with clients("load.cjs", servers, **load._asdict()) as reports:
        next(reports)
        cpu_before, began = cpu(), time.monotonic()
        result = next(reports)
        used, seconds, full = cpu() - cpu_before, time.monotonic() - began, memory()
    assert used, "the process that was weighed did none of the work"
    moves = result["moves"]
    per_table = (full - empty) / 1e3 / load.tables
    return Figures(1000 * used / moves, result["p99"], moves / seconds, full / 1e6, per_table)


@contextmanager
def clients(program: str, servers: Sequence[Running], **plan: object) -> Iterator[Iterator[Any]]:
    """Runs a Node.js program against the servers, and gives each line of JSON that it prints."""
    plan |= {"dialect": servers[0].dialect, "ports": [server.port for server in servers]}
    driver = [_node(), *SHORT_PAUSES, str(HERE / program), json.dumps(plan)]
    with subprocess.Popen(driver, stdout=subprocess.PIPE) as running:
        assert running.stdout
        try:
            yield _reports(running.stdout)
        finally:
            running.kill()


def _reports(lines: Iterable[bytes]) -> Iterator[Any]:
    yield from map(json.loads, lines)
    sys.exit("the clients stopped early: the server fell behind them, or closed a socket")


@contextmanager
def _serving(dialect: str, command: list[str], **more: str) -> Iterator[Running]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    environment = {**os.environ, **ROOM_FOR_ONE_ADDRESS, "NODE_ENV": "production", **more}
    server = psutil.Popen([*command, str(port)], env=environment, stdout=subprocess.DEVNULL)
    try:
        while not _answers(port):
            if server.poll() is not None:
                sys.exit(f"{dialect} did not start")
            time.sleep(0.1)
        yield Running(dialect, port, server)
    finally:
        server.kill()
        server.wait()


def _node() -> str:
    """The program itself. On the path may be a launcher, which would be weighed in its place."""
    return subprocess.check_output(["node", "--print", "process.execPath"], text=True).strip()


def _answers(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as connection:
        connection.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
        return bool(connection.recv(1))
    return False
