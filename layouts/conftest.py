from pathlib import Path

import pytest

from tests.browser.conftest import browser, phone  # noqa: F401
from tests.conftest import server, world  # noqa: F401


def pytest_addoption(parser):
    parser.addoption("--pictures", type=Path, help="a folder for a screenshot of every layout")


@pytest.fixture
def pictures(request):
    return request.config.getoption("--pictures")
