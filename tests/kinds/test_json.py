"""Moves and views, to JSON and back."""

import json
from contextlib import suppress
from itertools import islice
from random import Random

import pytest

import dudo
from dudo import DudoError, RecordError, hands
from tests.engine.spoiling import spoiled
from tests.kinds.games import both_games, moments, readers


def sent(data):
    return json.loads(json.dumps(data))


@both_games
@pytest.mark.parametrize("seed", range(10))
def test_every_view_and_move_comes_back_the_same(module, seed):
    for game in islice(moments(module, seed), 60):
        for view in map(game.view, readers(game)):
            assert module.View.from_dict(sent(view.to_dict())) == view
        for move in game.legal_moves(game.turn)[-8:]:
            assert module.move_from_dict(sent(move.to_dict())) == move


@both_games
def test_a_view_that_waits_for_a_roll_comes_back_too(module):
    *_, game = moments(module, 3)
    record = game.to_record()
    for events in range(40):
        cut = module.Game.from_record(
            record | {"events": record["events"][:events]}, auto_roll=False
        )
        assert module.View.from_dict(sent(cut.view(0).to_dict())) == cut.view(0)


def test_a_move_is_written_as_in_a_record_without_its_player():
    assert dudo.Bid(4, 5).to_dict() == {"type": "bid", "quantity": 4, "face": 5}
    assert dudo.Bid(4, 5, (1,)).to_dict()["show"] == [1]
    assert dudo.Palifico(False).to_dict() == {"type": "palifico", "play": False}
    assert hands.Claim((5, 6)).to_dict() == {"type": "claim", "hand": [6, 5]}
    assert dudo.move_from_dict({"type": "doubt", "player": 3}) == dudo.Doubt()


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ({"type": "roll", "dice": [[1], [2]]}, "a roll is no move"),
        ({"type": "claim", "hand": [6, 5]}, "unknown type 'claim'"),
        ({"type": "bid", "quantity": "4", "face": 5}, '"quantity" is a whole number'),
        ("4x5", 'an object with a "type"'),
    ],
)
def test_what_is_no_move_is_refused(data, said):
    with pytest.raises(RecordError, match=said):
        dudo.move_from_dict(data)


@both_games
def test_a_spoiled_view_is_read_and_sampled_or_refused_in_words(module):
    source, sampled = Random(1), 0
    for seed in range(12):
        for game in islice(moments(module, seed), 2, 40):
            with suppress(DudoError):
                view = module.View.from_dict(spoiled(game.view(0).to_dict(), source))
                assert module.Game.sample(game.rules, view).legal_moves(view.player) is not None
                sampled += 1
    assert sampled > 10
