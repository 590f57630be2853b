"""The bots, arenas and programs that people wrote against a release, or copied from it."""

import shutil
import subprocess
import sys

import pytest

from tests.released.command import json_lines, outcome, run
from tests.server.guests import open_table, play_own_turns
from tests.server.process import eventually

# Together these reach every line of reader.py.
HOUSE_RULES = [
    "--rules cacho --set calza=anyone --set blind_last_die=true",
    "--rules bluff --set reroll=true",
]


@pytest.fixture
def examples(release, tmp_path):
    """A copy, so that nothing is written beside the frozen files."""
    return shutil.copytree(release / "examples", tmp_path / "examples")


@pytest.mark.parametrize("rules", HOUSE_RULES)
@pytest.mark.parametrize("bot", ["my_reader:moves", "small_bot:bot", "cmd:node bot.js"])
def test_a_bot_still_plays_to_win(examples, bot, rules):
    line = f"dudo arena '{bot}' odds odds random {rules} --games 20 --seed 1 --jobs 1 --json"
    played = outcome(line, examples)
    assert played["status"] == 0
    own, *_, random = played["prints"][0]["bots"]
    assert own["wins"] > random["wins"]


@pytest.mark.parametrize("level", ["odds", "reader", "master", "random", "my_reader:moves"])
def test_our_bots_answer_the_arena_of_a_release(release, examples, level):
    lines = (release / "arena-lines.jsonl").read_text("utf-8")
    status, out, errors = run(f"dudo bot {level} --seed 1", examples, lines)
    assert status == 0, errors
    asked = [each for each in json_lines(lines) if each["type"] in ("turn", "offer")]
    for question, move in zip(asked, json_lines(out), strict=True):
        legal = question["view"]["legal"]
        if move is None:
            assert question["type"] == "offer"
        elif move["type"] == "bid":
            assert move["quantity"] >= legal["raises"][str(move["face"])]
        else:
            assert move["type"] in legal["can"]


def test_the_study_of_house_rules_draws_its_plot(examples):
    subprocess.run([sys.executable, "house_rules.py", "--games=2"], cwd=examples, check=True)
    assert (examples / "house-rules.png").read_bytes().startswith(b"\x89PNG")


def test_the_socket_client_plays_a_game(examples, launch, tmp_path):
    server = launch(str(tmp_path / "games.sqlite3"))
    host = open_table(server, dice=2)
    command = [sys.executable, "socket_client.py", f"http://127.0.0.1:{server.port}", host.code]
    with subprocess.Popen(command, cwd=examples, stdout=subprocess.PIPE, text=True) as robot:
        try:
            eventually(lambda: len(host.table["players"]) == 2)
            host.do("start")
            winner = play_own_turns(host)
            printed, _ = robot.communicate(timeout=30)
        finally:
            robot.kill()
    assert winner in printed
