import asyncio
import io
import os
import sys

import pytest

from dudo.bots.kind import BOTS
from dudo.cli import main
from scripts.programs import postgres_programs
from scripts.temporary_postgres import Cluster, GivenServer
from tests.cli.run import Run
from tests.server.harness import World
from tests.server.process import ServerProcess


@pytest.fixture
def world(tmp_path):
    world = World(tmp_path)
    yield world
    world.close()


@pytest.fixture
def server(world):
    return world.serve()


@pytest.fixture
def limit_rounds(monkeypatch):
    """Sets how many rounds bots may play alone."""

    def limit(rounds):
        limited = BOTS._replace(round_limit=lambda rules, players: rounds)
        monkeypatch.setattr("dudo.kinds.bots_of", lambda kind: limited)

    return limit


@pytest.fixture(scope="session")
def postgres():
    if url := os.environ.get("DUDO_TEST_POSTGRES"):
        server = GivenServer(url)
    elif programs := postgres_programs():
        server = Cluster(programs)
    else:
        leave_out = pytest.fail if os.environ.get("CI") else pytest.skip
        leave_out(
            "install the PostgreSQL server (`postgresql`), or set DUDO_TEST_POSTGRES to a URL"
        )
    yield server
    server.close()


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """What `--db` takes, for an empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "games.sqlite3")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def launch(tmp_path):
    """Starts `dudo serve` as a process of its own."""
    processes = []

    def launch(database, *flags, **environment):
        log = tmp_path / f"server-{len(processes)}.log"
        processes.append(ServerProcess(database, log, *flags, **environment))
        return processes[-1]

    yield launch
    for process in processes:
        process.close()


@pytest.fixture
def dudo(monkeypatch, capsys, tmp_path):
    """Runs the command in this process, in an empty folder, with `typed` as its input."""
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    monkeypatch.chdir(tmp_path)

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["dudo", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        with pytest.raises(SystemExit) as ended:
            main()
        return Run(ended.value.code, *capsys.readouterr())

    # If a browser test came first in this process, Playwright's loop still counts as running.
    playwrights = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    yield run
    asyncio._set_running_loop(playwrights)
