"""Our bots' end of the protocol."""

import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from dudo import DudoError
from dudo.bots import odds
from dudo.bots.arena.guest import answers
from dudo.bots.arena.seat import FunctionSeat
from dudo.bots.arena.view_reader import read_view
from tests.engine.random_games import random_game, random_play
from tests.engine.spoiling import spoiled
from tests.engine.staging import deal_twos, dealt, lose_a_die, play


def message(kind, game, player):
    return {"type": kind, "rules": game.rules.to_dict(), "view": game.view(player).to_dict()}


def answered(*messages, bot=odds.moves):
    lines = [each if isinstance(each, bytes) else json.dumps(each).encode() for each in messages]
    return [json.loads(line) for line in answers(FunctionSeat("bot", bot), lines, Random(1))]


@pytest.mark.parametrize("seed", range(20))
def test_a_view_is_read_back_without_the_fields_that_only_we_write(seed):
    game = random_game(seed)
    for player, _ in random_play(game, seed):
        view = game.view(player)
        written = json.loads(json.dumps(view.to_dict())) | {"weather": "fine"}
        del written["seating_draws"]
        if written["last"]:
            del written["last"]["round"], written["last"]["verdict"]
        assert read_view(written) == replace(view, seating_draws=0)


def test_only_turns_and_offers_are_answered():
    game = play(dealt("2", "3", "4", calza="anyone"), "3x6")
    turn = message("turn", game, 1)
    turn["rules"]["option_of_the_future"] = True
    told = [message("showdown", game, 1), {"type": "chat"}, b"\r\n", message("over", game, 1)]
    assert answered(*told, turn, message("offer", game, 2)) == [
        {"type": "doubt", "player": 1},
        None,
    ]


def test_the_showdowns_of_a_game_are_remembered_until_the_next():
    remembered = []

    def watchful(rules, view, showdowns):
        remembered.append([each.round for each in showdowns])
        return odds.moves(rules, view, showdowns)

    game = dealt("222", "222")
    messages = [first := message("turn", game, 0)]
    for _ in range(2):
        messages.append(message("showdown", lose_a_die(game, 0), 0))
        messages.append(message("turn", deal_twos(game), 0))
    answered(*messages, first, bot=watchful)
    assert remembered == [[], [1], [1, 2], []]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (b"hello", "this is not JSON"),
        (b"[]", "a message is an object"),
        ({"type": "turn"}, '"view" is missing'),
        ({"type": "turn", "view": {}}, "the view is broken"),
        (message("turn", dealt("2", "3"), 1), "the message is a turn, but its view has no turn"),
        (message("turn", dealt("2", "3"), 0) | {"rules": None}, '"rules" is a table'),
    ],
)
def test_a_broken_message_names_its_line(line, reason):
    with pytest.raises(DudoError, match=f"line 2: {reason}"):
        answered({"type": "hello"}, line)


@pytest.mark.parametrize(
    "change",
    [
        {"counts": [10**30, 1]},
        {"legal": {"raises": {"2": 9}, "can": []}},
        {"legal": {"raises": {"two": 1}, "can": []}},
        {"phase": "\ud800"},
    ],
)
def test_a_view_that_no_game_has_is_broken(change):
    turn = message("turn", dealt("2", "3"), 0)
    with pytest.raises(DudoError, match="line 1: the view is broken"):
        answered(turn | {"view": turn["view"] | change})


def test_a_spoiled_message_is_answered_or_refused():
    game = play(deal_twos(lose_a_die(dealt("222", "222", "222"), 0)), "2x3")
    turn, source = message("turn", game, 1), Random(1)
    moves = []
    for _ in range(500):
        with suppress(DudoError):
            moves += answered(spoiled(turn, source))
    assert 25 < len(moves) < 475
