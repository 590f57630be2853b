"""The guided round's notes are the longest on a hand game's table, and must cover nothing."""

import pytest

from layouts.inspector import DEVICES, Inspector
from tests.browser.hands.test_teaching import bot_moves_until, in_lesson

LESSONS = {
    "mia": ([1, 4], [3, 3], [5, 2]),
    "poker-dice": ([1, 1, 3, 5, 6], [1, 1, 5]),
}


@pytest.mark.parametrize("language", ["en", "ru", "es"])
@pytest.mark.parametrize("preset", LESSONS)
def test_a_guided_round(world, phone, pictures, language, preset):
    me = in_lesson(world, phone(language=language), preset, *LESSONS[preset])
    label = f"lesson-{preset}-{language}"
    inspector = Inspector(me, DEVICES, pictures, label, whole_names=True)
    inspector.look("opening", {".lesson": 1, ".bid": 1})
    me.make(".bid")
    bot_moves_until(world, me(".dock.my-turn"))
    inspector.look("answer", {".lesson": 1, ".standing": 1, ".accept": 1})
    me.make(".accept")
    inspector.look("claim", {".lesson": 1, ".standing": 1, ".bid": 1})
    me.make(".bid")
    bot_moves_until(world, me(".reveal, .dock.my-turn"))
    if not me(".reveal").count():
        me.make(".doubt")
    inspector.look("showdown", {".lesson": 1, ".outcome": 1, ".go-on": 1})
    if report := inspector.report():
        pytest.fail(report, pytrace=False)
