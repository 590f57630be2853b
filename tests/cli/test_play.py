import builtins
import json
import os
import signal
import subprocess
import sys
from itertools import cycle
from pathlib import Path

import pytest

from dudo import Game
from dudo.cli.play.game import TerminalGame
from dudo.engine.rules import PRESETS
from dudo.words.catalog import LANGUAGES

PLAIN = "play", "--rules", "dudo", "--players", 2, "--seed", 1, "--record", "game.json"
# Whatever is asked, one of these is an answer.
ANYTHING = "h", "c", "r", "p", "d", "1x2", "y", "", "n"


def recorded():
    return Game.from_record(json.loads(Path("game.json").read_text("utf-8")), auto_roll=False)


def own_moves():
    return [event for event in recorded().to_record()["events"] if event.get("player") == 0]


def test_a_crowd_is_named_in_full(dudo):
    run = dudo("play", "--players", 245, "--record", "game.json", "--seed", 1)
    assert (run.status, run.err) == (0, "")
    assert ", ".join(recorded().players) in run.out


@pytest.mark.parametrize("preset", PRESETS)
def test_bots_play_a_game_out(dudo, preset):
    run = dudo("play", "--watch", "--rules", preset, "--record", "game.json", "--seed", 1)
    game = recorded()
    assert f"{game.players[game.winner]} wins!" in run.out
    assert (run.status, run.err) == (0, "")


def test_the_same_seed_plays_the_same_game(dudo):
    first, again, other = (dudo("play", "--watch", "--seed", seed).out for seed in (1, 1, 2))
    assert first == again != other


def test_bots_are_offered_calza_out_of_turn(dudo):
    assert (
        "Calza!"
        in dudo(
            "play", "--watch", "--level", "random", "--set", "calza=out-of-turn", "--seed", 1
        ).out
    )


def test_bots_alone_stop_at_the_round_limit(dudo, limit_rounds):
    limit_rounds(3)
    out = dudo("play", "--watch").out
    assert out.endswith("The bots reached the round limit with no winner.\n")
    assert out.count("Round ") == 3


@pytest.mark.parametrize(("preset", "language"), list(zip(PRESETS, cycle(LANGUAGES))))
def test_a_person_plays_a_whole_game(dudo, preset, language):
    options = "--set", "reroll=true", "--set", "blind_last_die=true", "--set", "forfeit=a song"
    run = dudo(
        *("play", "--rules", preset, *options, "--lang", language, "--hints"),
        *("--players", 3, "--level", "odds", "--seed", 5, "--record", "game.json"),
        typed="\n".join(ANYTHING * 500),
    )
    assert (run.status, run.err) == (0, "")
    assert recorded().winner is not None


def test_own_dice_are_drawn_and_no_others_are_told(dudo):
    out = dudo(*PLAIN, "--set", "dice=3").out
    own = sorted(recorded().view(0).dice)
    assert f"Your dice: {' '.join(map(str, own))}\n" in out
    assert (out.count("╭───────╮"), out.count("●")) == (3, sum(own))
    assert "  Condor " not in out


def test_a_banknote_is_drawn_in_digits(dudo):
    out = dudo(*PLAIN, "--rules", "banknotes", "--set", "first_player=first-seat").out
    assert (out.count("╭───────╮"), out.count("●")) == (8, 0)


def test_a_slip_says_what_is_wrong_and_asks_again(dudo):
    out = dudo(*PLAIN, typed="dd\n45\n11x5\n2x7\nd\nc\n?\nTwo fives\n").out
    for reason in (
        "“dd” is not a move.",
        "“45” does not say where the quantity ends",
        "A bid is for 1 to 10 dice.",
        "The faces run from 1 to 6.",
        "Nobody has bid yet.",
        "These rules have no Calza.",
    ):
        assert reason in out
    assert own_moves() == [{"type": "bid", "player": 0, "quantity": 2, "face": 5}]


def test_the_showdown_marks_the_dice_that_count(dudo):
    out = dudo(*PLAIN, "--level", "odds", typed="10x2\n").out
    assert out.count("[1]") + out.count("[2]") == recorded().view(0).last.count


def test_dice_are_shown_with_a_bid(dudo):
    dudo(*PLAIN)
    held = recorded().view(0).dice[:2]
    dudo(*PLAIN, "--set", "show_and_reroll=true", typed=f"1x2 show {held[0]}{held[1]}\n")
    assert own_moves()[0]["show"] == list(held)


def test_calza_out_of_turn_is_offered_only_when_it_can_win_a_die(dudo):
    table = *PLAIN, "--players", 3, "--level", "odds", "--set", "calza=anyone"
    assert "Calza? " not in dudo(*table, "--set", "calza_cap=true", typed="1x2\n").out
    out = dudo(*table, typed="1x2\ncc\n9x6\nc\n").out
    assert "“cc” is not a move." in out
    assert "It is another player's turn." in out
    assert own_moves()[1] == {"type": "calza", "player": 0}


def test_hints_give_the_chances_and_on_request_a_move(dudo):
    assert "%" not in dudo(*PLAIN, typed="1x2\n").out
    out = dudo(*PLAIN, "--hints", "--level", "odds", typed="1x2\nh\n").out
    assert "Chance of " in out
    assert "Hint: " in out


@pytest.mark.parametrize("typed", ["", "q\n", "ВЫХОД\n"])
def test_leaving_keeps_the_record(dudo, typed):
    run = dudo(*PLAIN, "--name", "Condor", typed=typed)
    assert (run.status, run.err) == (0, "")
    assert run.out.endswith("You left the game.\nThe game is saved in game.json\n")
    assert recorded().players == ("Condor", "Puma")


def test_ctrl_c_leaves_cleanly(dudo, monkeypatch):
    def interrupted(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr(builtins, "input", interrupted)
    run = dudo(*PLAIN)
    assert (run.status, run.err, recorded().round) == (0, "", 1)


def test_a_signal_that_follows_the_end_of_input_does_not_cost_the_record(dudo, monkeypatch):
    usual = TerminalGame.record

    def interrupted(game):
        signal.raise_signal(signal.SIGTERM)
        return usual(game)

    monkeypatch.setattr(TerminalGame, "record", interrupted)
    assert (dudo(*PLAIN).status, recorded().round) == (0, 1)


@pytest.mark.parametrize(
    ("arguments", "status", "reason"),
    [
        (["--level", "od"], 1, "the nearest is 'odds'"),
        (["--record", "gone/game.json"], 1, "cannot write gone"),
        (["--players", 1], 2, "--players"),
    ],
)
def test_a_wrong_start_says_why_before_any_dice_are_rolled(dudo, arguments, status, reason):
    run = dudo("play", *arguments)
    assert (run.status, run.out) == (status, "")
    assert reason in run.text


@pytest.mark.parametrize(
    ("settings", "coloured"),
    [({}, False), ({"FORCE_COLOR": "1"}, True), ({"FORCE_COLOR": "1", "NO_COLOR": "1"}, False)],
)
def test_colour_is_for_terminals_that_want_it(settings, coloured):
    usual = {name: value for name, value in os.environ.items() if "COLOR" not in name}
    out = subprocess.check_output(
        [sys.executable, "-m", "dudo", "play", "--rules", "dudo", "--level", "odds"],
        stdin=subprocess.DEVNULL,
        env=usual | {"TERM": "xterm"} | settings,
    )
    assert (b"36m" in out) == coloured
    assert (b"\x1b" in out) <= bool(settings)
