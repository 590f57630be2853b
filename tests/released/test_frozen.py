"""Every other check here passes in silence if the comparison does."""

import pytest

from tests.released.frozen import RELEASES, loosened, lost

THEN = {"seats": [{"name": "Ann", "wins": 1}], "winner": None, "chance": 0.1}


def test_the_first_release_is_found():
    assert "ce67190" in [release.name for release in RELEASES]


def test_fields_may_be_added():
    assert not lost(THEN, {**THEN, "seats": [{"name": "Ann", "wins": 1, "id": 0}], "round": 2})


@pytest.mark.parametrize(
    "change",
    [
        {"seats": [{"name": "Ann"}]},
        {"seats": [{"name": "Ann", "wins": True}]},
        {"seats": []},
        {"seats": None},
        {"winner": 0},
        {"chance": 0.1001},
    ],
)
def test_nothing_may_go_or_change(change):
    assert len(lost(THEN, THEN | change)) == 1


def test_a_loosened_field_keeps_its_kind():
    then = loosened(THEN, {"wins"})
    assert not lost(then, THEN | {"seats": [{"name": "Ann", "wins": 7}]})
    assert lost(then, THEN | {"seats": [{"name": "Ann", "wins": "7"}]})
