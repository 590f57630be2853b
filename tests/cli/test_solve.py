import json
from itertools import product
from pathlib import Path

import pytest

SMALL = "solve", "--rules", "liars-dice", "--set", "sides=3"


def test_json_has_the_value_the_exploitability_and_the_time(dudo):
    found = dudo("solve", "--rules", "liars-dice", "--target", "1e-5", "--json").json
    assert found["value"] == pytest.approx(-1 / 9, abs=2e-5)
    assert found["exploitability"] <= 1e-5
    assert "seconds" in found


def test_the_opening_is_printed_and_so_is_what_was_left_out(dudo):
    text = dudo(
        "solve", "--rules", "cacho", "--set", "sides=3", "--dice", "2,1", "--target", 0.01
    ).text
    assert "Left out: calza=turn, calza_limit=half, palifico=choice" in text
    assert "Add --whole-game to play Calza" in text
    assert "Hand Opening bids 1 1 " in text


def test_the_whole_game_plays_calza_and_says_what_may_follow(dudo):
    line = "solve", "--set", "sides=2", "--set", "dice=2", "--whole-game", "--target", 1e-3
    found = dudo(*line, "--save", "strategy.json", "--json").json
    assert found["left_out"] == {"first_player": "highest-roll"}
    worse, better = found["later"]
    assert (better["stakes"], better["starter"], better["solved"]) == ([2, 1], 0, True)
    assert (worse["stakes"], worse["value"]) == ([1, 2], -better["value"])
    assert '"calza": ' in Path("strategy.json").read_text("utf-8").split("decisions")[1]
    assert "Dice next Started by The opener wins 1,2 the other" in dudo(*line).text


def test_lives_and_palifico_are_named(dudo):
    text = dudo("solve", "--lives", "1,3", "--palifico", "--set", "sides=2", "--target", 0.01).text
    assert "One Palifico round, with a stake of 1 on the whole game. Dice: 1,1. Lives: 1,3." in text


def test_a_saved_strategy_plays_out_to_its_value(dudo):
    dudo(*SMALL, "--dice", "1,2", "--save", "strategy.json")
    saved = json.loads(Path("strategy.json").read_text("utf-8"))
    plays = {tuple(each["bids"]): each["hands"] for each in saved["decisions"]}

    def value(cups, bids=()):
        """To the player on turn."""
        hand, total = ",".join(sorted(cups[len(bids) % 2])), 0
        for move, chance in plays[bids][hand].items():
            if move == "doubt":
                quantity, face = bids[-1].split("x")
                total += chance * (1 if "".join(cups).count(face) < int(quantity) else -1)
            else:
                total -= chance * value(cups, (*bids, move))
        return total

    deals = [(first, second + third) for first, second, third in product("123", repeat=3)]
    assert sum(map(value, deals)) / len(deals) == pytest.approx(saved["value"], abs=1e-5)


def test_against_a_level_the_exploitability_is_that_bots(dudo):
    found = dudo(*SMALL, "--against", "random", "--json").json
    against = found["against"]
    assert found["exploitability"] == -(against["as_opener"] + against["as_second"]) / 2 > 0.5
    assert "Exploitability of odds: " in dudo(*SMALL, "--against", "odds").out


@pytest.mark.parametrize(
    ("arguments", "status", "reason"),
    [
        (["--dice", "2,2"], 1, "it would need about 17 GB of memory, and the limit is 2 GB"),
        (["--dice", "5000,1"], 1, "it would need far more than"),
        (["--against", "od"], 1, "the nearest is 'odds'"),
        (["--against", "tests.arena.misfits:too_high"], 1, "a bid is for 1 to 2 dice"),
        (["--save", "gone/strategy.json"], 1, "cannot write gone"),
        (["--whole-game", "--dice", "5000,1"], 1, "it would need far more than"),
        (["--lives", "2,2", "--dice", "1,2"], 1, "both players hold the same number of dice"),
        (["--palifico", "--rules", "cacho"], 1, "no Palifico between two players"),
        (["--palifico", "--dice", "2,2"], 1, "one player is down to one die"),
        (["--lives", "0,1"], 2, "give the opener's lives"),
        (["--lives", "11,1"], 2, "at most 10 each"),
        (["--lives", "1,1", "--dice", "11,11"], 1, "from 1 to 10"),
        (["--dice", "0,1"], 2, "at least one each"),
        (["--dice", "3"], 2, "like 1,2"),
        (["--target", "0"], 2, "give a number from 1e-09 to 1"),
        (["--target", "nan"], 2, "give a number from 1e-09 to 1"),
    ],
)
def test_what_cannot_be_solved_is_refused(dudo, arguments, status, reason):
    run = dudo("solve", *arguments, "--json")
    assert (run.status, run.out) == (status, "")
    assert reason in run.text
