import json
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from dudo import Game, Rules
from dudo.words.catalog import words

EXAMPLES = Path(__file__).parent.parent / "examples"


def python(*arguments, **options):
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, cwd=EXAMPLES, encoding="utf-8", **options)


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


def test_the_monte_carlo_bot_beats_random_play_under_many_options():
    rules = "--rules=cacho", "--set=calza=anyone", "--set=blind_last_die=true", "--set=dice=2"
    match = "monte_carlo_bot:bot", "random", "random", *rules, "--games=6", "--seed=1", "--jobs=1"
    assert json.loads(python("-m", "dudo", "arena", *match, "--json"))["bots"][0]["wins"] >= 5


class Recorder:
    def __init__(self):
        self.said, self.whispered = [], []
        self.say = self.said.append

    def whisper(self, person, text):
        self.whispered.append((person, text))


def test_the_chat_game_sends_dice_and_refusals_in_private():
    chat, game = Recorder(), Game(Rules(dice=2), ["Ann", "Bob", "Bot"], auto_roll=False)
    game.roll([[6, 3], [4, 4], [5, 5]])
    table = runpy.run_path(EXAMPLES / "chat_game.py")["Table"](
        chat, game, [None, None, "odds"], "en"
    )
    table.go_on()
    for message in ("Bob", "hurry up"), ("Cy", "1x2"), ("Ann", "hm"), ("Ann", "one two"):
        table.hear(*message)
    assert chat.whispered == [("Ann", "3 6"), ("Bob", "4 4"), ("Ann", "“hm” is not a move.")]
    assert chat.said[1:] == ["@Ann", "  Ann: one two (1×2)", "@Bob"]
    assert not {"3 6", "4 4", "5 5"} & set(re.findall(r"\d \d", chat.said[0]))


@pytest.mark.parametrize(
    ("rules", "language", "moves"),
    [("cacho", "ru", ["не верю", "да", "одна двойка"]), ("mia", "es", ["dudo", "65"])],
)
def test_the_chat_game_is_played_to_its_end_in_under_a_hundred_lines(rules, language, moves):
    typed = "".join(f"{name}: {move}\n" for name in ("Ann", "Bob") for move in moves) * 100
    flags = f"--rules={rules}", f"--lang={language}", "--seed=1"
    last = python("chat_game.py", "Ann", "Bob", *flags, input=typed).splitlines()[-1]
    assert last in [words(language)("wins", name=name) for name in ("Ann", "Bob", "Bot 1")]
    assert len((EXAMPLES / "chat_game.py").read_text("utf-8").splitlines()) < 100
