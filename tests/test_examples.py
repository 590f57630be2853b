import json
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parent.parent / "examples"


def python(*arguments):
    return subprocess.check_output([sys.executable, *arguments], cwd=EXAMPLES, encoding="utf-8")


@pytest.mark.parametrize("bot", ["small_bot:bot", "cmd:node bot.js"])
def test_an_example_bot_beats_random_play_under_many_options(bot):
    rules = "--rules=cacho", "--set=calza=anyone", "--set=blind_last_die=true"
    match = bot, "random", "random", *rules, "--games=20", "--seed=1", "--jobs=1", "--json"
    assert json.loads(python("-m", "dudo", "arena", *match))["bots"][0]["wins"] >= 18


@pytest.mark.parametrize(
    ("bot", "rules"), [("hand_bot:bot", "poker-dice"), ("cmd:node mia_bot.js", "mia")]
)
def test_an_example_bot_of_the_hand_games_beats_random_play(bot, rules):
    match = bot, "random", f"--rules={rules}", "--games=40", "--seed=1", "--jobs=1", "--json"
    assert json.loads(python("-m", "dudo", "arena", *match))["bots"][0]["wins"] >= 28


def test_the_study_of_house_rules_draws_its_plot(tmp_path):
    printed = python("house_rules.py", "--games", "3", "--plot", tmp_path / "plot.png")
    assert printed.count("the first player wins") == 7
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
