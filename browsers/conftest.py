import shutil
from pathlib import Path

import pytest

from browsers.drivers import firefox, webkit
from browsers.phone import Phone
from dudo.server.http.page import BUILT, Page
from tests.conftest import world  # noqa: F401


@pytest.fixture
def server(world, tmp_path):  # noqa: F811
    """Serves the built page, with `errors.js` ahead of its own script."""
    folder = shutil.copytree(BUILT, tmp_path / "page")
    shutil.copy(Path(__file__).with_name("errors.js"), folder / "assets")
    index, script = folder / "index.html", b'<script src="/assets/errors.js"></script>'
    index.write_bytes(index.read_bytes().replace(b"<title>", script + b"<title>"))
    return world.serve(page=Page(folder))


@pytest.fixture(params=["firefox", "webkit"])
def me(request, server, tmp_path):
    """A phone. A test fails if it meets a script error or a missing word."""
    with firefox() if request.param == "firefox" else webkit(tmp_path) as driver:
        yield Phone(driver, server)
        assert driver.execute_script("return sessionStorage.errors") == ""
