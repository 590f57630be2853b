"""The arena's end of the protocol, against small programs."""

import json
import shlex
import sys

import pytest

from dudo import Rules
from dudo.arena.entering import entered
from dudo.arena.entrant import BotError
from dudo.arena.match import Match
from dudo.engine.kind import DUDO

PROGRAM = """
import json, sys
for line in sys.stdin:
    message = json.loads(line)
    kind, view = message["type"], message["view"]
    faces = list(view["legal"]["raises"].items())
    move = {{"type": "doubt"}}
    if kind == "turn" and not view["bid"]:
        move = {{"type": "bid", "quantity": faces[0][1], "face": int(faces[0][0])}}
    answer = json.dumps(move if kind == "turn" else None)
    {twist}
    if kind in ("turn", "offer"):
        print(answer, flush=True)
"""


@pytest.fixture
def match(tmp_path):
    """Plays a program that opens low and doubts everything, with one line added to its loop."""

    def play(twist, timeout=30):
        script = tmp_path / "мой бот.py"
        script.write_text(PROGRAM.format(twist=twist), "utf-8")
        command = "cmd:" + shlex.join([sys.executable, str(script)])
        with entered(DUDO, [command, "odds", "odds"], timeout) as seats:
            return list(
                Match(DUDO.format, Rules(dice=2, calza="anyone"), seats, 1, True).results(3, jobs=2)
            )

    return play


def test_one_program_hears_all_of_every_game_on_its_own_view(match, capfd):
    results = match("print(line, end='', file=sys.stderr)")
    messages = [json.loads(line) for line in capfd.readouterr().err.splitlines()]
    records = [json.loads(result.record) for result in results]
    kinds = [message["type"] for message in messages]
    assert set(kinds) == {"turn", "offer", "showdown", "over"}
    assert kinds.count("showdown") == sum(result.record.count('"doubt"') for result in results)
    assert [each["view"]["player"] for each in messages if each["type"] == "over"] == [0, 2, 1]
    assert all(message["rules"] == records[0]["rules"] for message in messages)


def test_a_program_may_call_calza_when_offered(match):
    results = match("""answer = '{"type": "calza"}' if kind == "offer" else answer""")
    assert any('"type": "calza"' in result.record for result in results)


@pytest.mark.parametrize(
    ("twist", "reason"),
    [
        ("answer = 'hello'", "answered 'hello': that is not JSON"),
        ("answer = 'null'", "it is its turn, so it has to move"),
        ("answer = json.dumps(move)", "the answer to an offer is"),
        ("answer = json.dumps(move | {'player': 2})", "it is player 0 in this game"),
        ("answer = json.dumps({'type': 'roll', 'dice': []})", "a roll is not a move"),
        (
            "answer = json.dumps({'type': 'pass'})",
            "may not play Pass(): these rules have no passing",
        ),
        ("sys.exit(3)", "exited with status 3 instead of answering"),
    ],
)
def test_a_wrong_answer_stops_the_match_and_names_the_bot(match, twist, reason):
    with pytest.raises(BotError) as stopped:
        match(twist)
    assert str(stopped.value).startswith("cmd:")
    assert reason in str(stopped.value)


def test_silence_stops_the_match(match):
    with pytest.raises(BotError, match=r"gave no answer in 0\.2 s"):
        match("continue", timeout=0.2)


@pytest.mark.parametrize(
    ("command", "reason"),
    [("", "the command is empty"), ("bot 'open", "no closing quotation"), ("./no-such-bot", "")],
)
def test_a_program_that_cannot_start(command, reason):
    with (
        pytest.raises(BotError, match=f"cannot be started: {reason}"),
        entered(DUDO, [f"cmd:{command}"], 1),
    ):
        pass
