import json
import shlex
import sys
from pathlib import Path
from statistics import mean

import pytest

from dudo import hands

QUICK = "--set", "dice=1", "--seed", 1, "--jobs", 1, "--games"
MISFITS = "tests.arena.misfits"


def test_json_has_the_bots_in_the_order_given_under_distinct_names(dudo):
    found = dudo("arena", "odds", "random", "odds", *QUICK, 90, "--json").json
    wins = {bot["name"]: bot["wins"] for bot in found["bots"]}
    assert list(wins) == ["odds", "random", "odds #2"]
    assert (found["games"], sum(wins.values()), min(wins, key=wins.get)) == (90, 90, "random")


def test_each_share_is_printed_with_its_interval_beside_par(dudo):
    text = dudo("arena", "odds", "random", "--games", 10, "--seed", 1, "--jobs", 1).text
    assert "odds 10 100.0% 72.2% to 100.0% 50.0% 1.00" in text
    assert "Games: 10. Seed: 1. Mean length: " in text


def test_mean_places_and_lengths_are_those_of_the_recorded_games(dudo):
    flags = "--rules", "mia", "--games", 12, "--jobs", 1, "--record", "games.jsonl", "--json"
    found = dudo("arena", "odds", "random", "reader", *flags, "--seed", 1).json
    records = list(map(json.loads, Path("games.jsonl").read_text().splitlines()))
    for bot in found["bots"]:
        places = [each["places"][each["players"].index(bot["name"])] for each in records]
        assert bot["mean_place"] == mean(places)
    assert found["mean_rounds"] == mean(hands.Game.from_record(each).round for each in records)
    moves = ([event["type"] != "roll" for event in each["events"]] for each in records)
    assert found["mean_moves"] == mean(map(sum, moves))


def test_games_that_reach_the_round_limit_are_counted_apart(dudo, limit_rounds):
    limit_rounds(1)
    found = dudo("arena", "odds", "odds", "odds", *QUICK, 4, "--json").json
    assert (found["games"], found["stopped"], found["bots"][0]["wins"]) == (4, 4, 0)
    assert {found["mean_rounds"], found["mean_moves"], found["bots"][0]["mean_place"]} == {None}
    assert "Mean length" not in dudo("arena", "odds", "odds", "odds", *QUICK, 4).text


def test_the_record_replays(dudo):
    dudo("arena", "odds", "random", *QUICK, 5, "--record", "games.jsonl")
    run = dudo("replay", "games.jsonl", "--json")
    assert (run.status, len(run.lines)) == (0, 5)


def test_a_match_that_fails_leaves_the_old_record(dudo):
    Path("games.jsonl").write_text("old")
    assert dudo("arena", "odds", f"{MISFITS}:crashes", *QUICK, 5, "--record", "games.jsonl").status
    assert [(file.name, file.read_text()) for file in Path().iterdir()] == [("games.jsonl", "old")]


@pytest.mark.parametrize("level", ["odds", "master"])
def test_dudo_bot_plays_in_the_arena(dudo, level):
    guest = "cmd:" + shlex.join([sys.executable, "-m", "dudo", "bot", level, "--seed=1"])
    options = "--rules", "cacho", "--set", "calza=anyone", "--set", "show_and_reroll=true"
    found = dudo(
        "arena", guest, "random", "random", *options, "--games", 3, "--seed", 1, "--json"
    ).json
    assert found["bots"][0]["wins"] >= 2


def test_a_function_is_found_in_the_current_folder(dudo, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    Path("home_made.py").write_text("from dudo.bots.odds import moves as bot")
    assert dudo("arena", "home_made:bot", "odds", *QUICK, 2, "--json").json["games"] == 2


def test_a_function_may_return_a_single_move(dudo):
    assert dudo("arena", f"{MISFITS}:one_move", "odds", "odds", *QUICK, 9).status == 0


def test_what_a_bot_prints_stays_out_of_the_json(dudo):
    run = dudo("arena", f"{MISFITS}:chatty", "odds", *QUICK, 2, "--json")
    assert run.json["games"] == 2
    assert "thinking" in run.err


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("oddz", "unknown level 'oddz'; the nearest is 'odds'"),
        ("no_such_module:bot", "cannot be imported: ModuleNotFoundError"),
        (f"{MISFITS}:nobody", "has no function 'nobody'"),
        (f"{MISFITS}:crashes", "crashes crashed: ZeroDivisionError: division by zero ("),
        (f"{MISFITS}:misuses_the_odds", "misfits.py, line "),
        (f"{MISFITS}:overweight", "not a move or a dict of moves and their weights"),
        ("mine.py:bot", "a function in ./my_bot.py is named my_bot:function"),
        ("python mine.py", 'a program in the arena "cmd:python my_bot.py"'),
        (f"{MISFITS}:too_high", "too_high may not play Bid(quantity=99"),
        (f"{MISFITS}:wordy", "wordy returned 'doubt', not a move or a dict of moves"),
        (f"{MISFITS}:negative", "negative returned {Doubt(): -1}, not a move or a dict of moves"),
        (f"{MISFITS}:silent", "silent returned no move on its turn"),
    ],
)
def test_a_bot_that_cannot_play_is_named(dudo, bot, reason):
    run = dudo("arena", bot, "odds", *QUICK, 2, "--json")
    assert (run.status, run.out) == (1, "")
    assert reason in run.err


@pytest.mark.parametrize(
    ("bot", "reason"), [("crashes", "crashes crashed"), ("dies", "was playing games died")]
)
def test_a_failure_on_another_core_stops_the_match(dudo, monkeypatch, bot, reason):
    monkeypatch.setattr("dudo.cli.commands.arena.cores", lambda: 2)
    run = dudo("arena", f"{MISFITS}:{bot}", "odds", "--games", 4)
    assert run.status == 1
    assert reason in run.err


@pytest.mark.parametrize(
    "call", [["odds"], ["odds", "odds", "--games", 0], ["odds", "odds", "--timeout", 0]]
)
def test_a_wrong_call(dudo, call):
    assert dudo("arena", *call).status == 2
