"""Names that look empty or alike, and changing a name."""

import pytest

from dudo.server.refusal import Refusal
from dudo.server.table.names import read_name
from tests.server.guests import begin, gather

FAMILY = "👨\u200d👩\u200d👧"
PERSIAN = "علی\u200cرضا"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "blank", ["\u3164", "\uffa0", "\u115f\u1160", "\u2800", "\u200d", "\u0301", " \u3164\ufe0f "]
)
def test_a_name_that_draws_nothing_is_refused(blank):
    with pytest.raises(Refusal, match="no-name"):
        read_name(blank, [], 40)


@pytest.mark.parametrize(
    ("first", "twin"),
    [
        ("Ann", "A\u200dnn"),
        ("Ann", "Ann\u3164"),
        ("Ann", "Ann\u034f\u00ad"),
        ("Ann", "\u0410nn"),
        ("Ann", "\uff21\uff4e\uff4e"),
        ("Саша", "C\u0430ш\u0061"),
        ("Ian", "lan"),
        ("Ian", "IAN"),
        ("Tom", "Torn"),
        ("BOB", "B0B"),
        ("علی", "عل\u064a"),
        ("❤\ufe0f", "❤"),
    ],
)
def test_a_name_that_looks_like_another_is_numbered(first, twin):
    assert read_name(twin, [first], 40).endswith(" 2")
    assert read_name(twin, [first, f"{first} 2"], 40).endswith(" 3")


@pytest.mark.parametrize(
    ("first", "other"),
    [("Ian", "Lan"), ("Anna", "Анна"), ("José", "Jose"), ("Тома", "Рома"), ("👍", "👍🏽")],
)
def test_names_that_look_different_are_left_alone(first, other):
    assert read_name(other, [first], 40) == other


@pytest.mark.parametrize("name", [FAMILY, PERSIAN, SCOTLAND, "❤\ufe0f", "李", "O'Neil"])
def test_emoji_and_every_script_are_kept_whole(name):
    assert read_name(name, ["Ann"], 40) == name


def test_a_new_name_is_checked_like_the_first_and_outlasts_a_restart(world, server):
    ann, bob, _ = gather(server)
    assert bob.ask("rename", name="\u3164") == "no-name"
    bob.do("rename", name="ann")
    ann.do("rename", name="Anna")
    ann.do("rename", name="ANNA")
    players = ann.again(world.restart(server)).table["players"]
    assert [seat["name"] for seat in players] == ["ANNA", "ann 2", "Cy"]


def test_a_record_keeps_the_names_that_its_game_began_with(server):
    ann, _ = begin(server, count=2)
    ann.do("rename", name="Anna")
    assert server.http.get(f"/api/tables/{ann.code}/record").json()["players"] == ["Ann", "Bob"]
