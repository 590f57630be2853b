"""The command that serves, and other people's programs at its tables."""

import socket
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import dudo
from dudo import hands
from tests.server.guests import begin, open_table, play_own_turns

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_example_client_plays_a_seat_to_the_end(server):
    ann = open_table(server, dice=2)
    command = [sys.executable, EXAMPLES / "socket_client.py", server.url, ann.code]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env={"no_proxy": "*"}
    ) as robot:
        ann.until(lambda table: len(table["players"]) == 2 and table["players"][1]["present"])
        ann.do("start")
        winner = play_own_turns(ann)
        assert robot.communicate(timeout=10)[0] == f"The winner is '{winner}'.\n"


@pytest.mark.parametrize(("module", "preset"), [(dudo, "cacho"), (hands, "poker-dice")])
def test_our_bots_can_play_a_seat_from_what_the_server_sends(server, module, preset):
    guests = begin(server, count=2, preset=preset, lives=1)
    rules = module.Rules.from_dict(guests[0].table["rules"])
    while (turn := guests[0].view["turn"]) is not None:
        view = module.View.from_dict(guests[turn].view)
        assert module.Game.sample(rules, view).view(turn) == view
        move, *_ = import_module(".bots", module.__name__).LEVELS["odds"](rules, view, [])
        guests[turn].do("move", **guests[turn].position, move=move.to_dict())


def test_only_a_bot_that_the_operator_named_can_sit_down(launch, tmp_path):
    (tmp_path / "own.py").write_text("from dudo import Doubt\nbot = other = lambda *_: Doubt()")
    server = launch(str(tmp_path / "db"), "--bot", "own:bot", PYTHONPATH=str(tmp_path))
    ann = open_table(server)
    assert ann.ask("add-bot", level="own:other") == "no-such-level"
    ann.do("add-bot", level="own:bot")
    ann.do("settings", settings={"pace": "fast"})
    ann.do("start")
    ann.bid(1, 2)
    ann.until(lambda table: table["view"]["last"])
    assert (ann.view["last"]["call"], ann.view["last"]["caller"]) == ("doubt", 1)


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        (["--port", "{taken}"], "is already in use"),
        (["--port", "0", "--db", "."], "cannot use the database"),
        (["--port", "0", "--bot", "nowhere:bot"], "cannot be imported"),
    ],
)
def test_a_server_that_cannot_start_says_why_in_plain_words(tmp_path, flags, told):
    (folder := tmp_path / "here").mkdir()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        flags = [flag.format(taken=taken.getsockname()[1]) for flag in flags]
        command = [sys.executable, "-m", "dudo", "serve", *flags]
        done = subprocess.run(command, capture_output=True, text=True, cwd=folder, timeout=60)
    assert (done.returncode, told in done.stderr, "Traceback" in done.stderr) == (1, True, False)
