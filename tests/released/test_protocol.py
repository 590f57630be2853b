"""A program, and an operator's setup, that talk to the server of a release."""

import shutil
from pathlib import Path

import pytest

from tests.released.conversation import Conversation, metrics
from tests.released.frozen import cases, lost, read

PROTOCOL = Path(__file__).parents[2] / "docs/protocol.md"


@pytest.mark.parametrize(("folder", "name", "then"), cases("conversations.json"))
def test_the_server_answers_as_it_did(folder, name, then, launch, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(folder / "examples", tmp_path / "examples"))
    server = launch(str(tmp_path / "games.sqlite3"), *then["flags"], **then["environment"])
    with Conversation(server) as conversation:
        for step, answer in then["steps"]:
            assert not lost(answer, conversation.say(step)), step
    assert set(then["metrics"]) <= metrics(server)
    assert set(then["events"]) <= {event["event"] for event in server.events()}
    assert all({"time", "level"} <= event.keys() for event in server.events())


def test_no_refusal_code_is_gone(release):
    """Some need a disaster to provoke. The manual's table is generated from the server's own."""
    manual = PROTOCOL.read_text("utf-8")
    codes = read(release / "refusal-codes.json")
    assert [code for code in codes if f"\n| `{code}` |" not in manual] == []
