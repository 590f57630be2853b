import pytest

from tests.server.harness import World


@pytest.fixture
def world(tmp_path):
    world = World(tmp_path)
    yield world
    world.close()


@pytest.fixture
def server(world):
    return world.serve()
