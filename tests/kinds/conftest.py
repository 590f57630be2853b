import pytest

from dudo import kinds
from tests.kinds import toy


@pytest.fixture(autouse=True)
def _with_the_toy(monkeypatch):
    """Listing a game is all that adding one takes."""
    monkeypatch.setitem(kinds.GAMES, toy.TOY.format, toy.PARTS)
