"""Our bots' end of the protocol."""

import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from dudo import Doubt, DudoError, Rules
from dudo.arena.entrant import FunctionEntrant
from dudo.arena.guest import Guest
from dudo.bots import odds
from dudo.engine.view_reader import read_view
from tests.engine.random_games import random_game, random_play
from tests.engine.spoiling import spoiled
from tests.engine.staging import deal_twos, dealt, lose_a_die, play


def message(kind, game, player):
    return {"type": kind, "rules": game.rules.to_dict(), "view": game.view(player).to_dict()}


def answered(*messages, bot=odds.moves, warn=print):
    lines = [each if isinstance(each, bytes) else json.dumps(each).encode() for each in messages]
    guest = Guest(lambda kind: FunctionEntrant("bot", bot), Random(1), warn)
    return [json.loads(line) for line in guest.answers(lines)]


@pytest.mark.parametrize("seed", range(20))
def test_a_view_is_read_back_without_the_fields_that_only_we_write(seed):
    game = random_game(seed)
    for player, _ in random_play(game, seed):
        view = game.view(player)
        written = json.loads(json.dumps(view.to_dict())) | {"weather": "fine"}
        del written["seating_draws"], written["places"]
        if written["last"]:
            del written["last"]["round"], written["last"]["verdict"]
        assert read_view(written, game.rules) == replace(view, seating_draws=0, places=())


def test_a_view_from_before_there_were_lives_is_read():
    view = play(dealt("23", "45"), "1x6", Doubt()).view(0)
    written = view.to_dict()
    del written["lives"], written["last"]["lives"], written["last"]["life_changes"]
    assert read_view(written, Rules(dice=2)) == view


def test_only_turns_and_offers_are_answered():
    game = play(dealt("2", "3", "4", calza="anyone"), "3x6")
    turn = message("turn", game, 1)
    told = [message("showdown", game, 1), {"type": "chat"}, b"\r\n", message("over", game, 1)]
    assert answered(*told, turn, message("offer", game, 2)) == [
        {"type": "doubt", "player": 1},
        None,
    ]


def test_an_unknown_option_is_warned_of_once_and_a_known_one_counts_however_it_is_spelled():
    turn, warnings, played_by = message("turn", dealt("2", "3"), 0), [], []
    turn["rules"] = {"Wild-Ones": False, "mulligans": 2}

    def watchful(rules, view, showdowns):
        played_by.append(rules.wild_ones)
        return odds.moves(rules, view, showdowns)

    assert len(answered(turn, turn, bot=watchful, warn=warnings.append)) == 2
    assert warnings == ["unknown option 'mulligans'; the bot plays as if it were not there"]
    assert played_by == [False, False]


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
        ({"type": "turn", "format": "chess-game"}, "unknown game 'chess-game'"),
        ({"type": "turn", "rules": {"preset": "chess"}}, "unknown preset 'chess'"),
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
