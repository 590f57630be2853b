import os

import pytest

from scripts.programs import postgres_programs
from scripts.temporary_postgres import Cluster, GivenServer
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
