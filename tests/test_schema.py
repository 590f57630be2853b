import json

import pytest
from jsonschema import Draft202012Validator

from dudo import kinds
from dudo.core.events import Played
from dudo.core.records import write_record
from dudo.scorepad.moves import Opens, Palifico, Score, Undo, Withdraw
from scripts.record_schema import dudo_schema, hands_schema, scorepad_schema
from tests.engine.random_games import finished
from tests.engine.test_record import BID, RECORD
from tests.hands.engine import staging

VALIDATOR = Draft202012Validator(json.loads(dudo_schema()))
OF_HANDS = Draft202012Validator(json.loads(hands_schema()))
OF_SCOREPADS = Draft202012Validator(json.loads(scorepad_schema()))


def test_the_published_schema_is_sound():
    Draft202012Validator.check_schema(VALIDATOR.schema)
    Draft202012Validator.check_schema(OF_HANDS.schema)
    Draft202012Validator.check_schema(OF_SCOREPADS.schema)


def test_records_that_we_write_or_read_are_valid():
    records = [RECORD | {"place": "Lima"}, *(finished(seed).to_record() for seed in range(12))]
    records += [RECORD | {"version": 2, "stakes": [1, 1]}, RECORD | {"stakes": "a round"}]
    assert [error.message for record in records for error in VALIDATOR.iter_errors(record)] == []


@pytest.mark.parametrize(
    "change",
    [
        {"version": 2},
        {"version": 2, "stakes": [0, 5]},
        {"version": 3},
        {"players": ["Alone"]},
        {"rules": {"dice": 11}},
        {"rules": {"jokers": True}},
        {"events": [{"type": "chat"}]},
        {"events": [{"type": "doubt"}]},
        {"events": [BID | {"face": 0}]},
    ],
)
def test_a_broken_record_is_not_valid(change):
    assert not VALIDATOR.is_valid(RECORD | change)


@pytest.mark.parametrize("seed", range(8))
def test_a_hand_games_record_is_valid_by_its_own_schema_alone(seed):
    record = staging.finished(seed).to_record()
    assert (OF_HANDS.is_valid(record), VALIDATOR.is_valid(record)) == (True, False)
    assert not OF_HANDS.is_valid(record | {"rules": {"lives": 2}})
    assert not OF_HANDS.is_valid(record | {"events": [{"type": "claim", "player": 0}]})


@pytest.mark.parametrize("pad", kinds.SCOREPADS.values())
def test_a_scorepads_record_is_valid_by_its_own_schema_alone(pad):
    kind = kinds.named(pad)
    moves = [Score(), Score("exact", (-1, 1), 1), Opens(), Palifico(True), Withdraw(), Undo()]
    events = [Played(0, move) for move in moves]
    record = write_record(kind, kind.rulebook.read({}), ["Ann", "Bob"], events, (None, None))
    assert (OF_SCOREPADS.is_valid(record), VALIDATOR.is_valid(record)) == (True, False)
    for event in (BID, {"type": "roll", "dice": []}, {"type": "score", "player": 0, "changes": 1}):
        assert not OF_SCOREPADS.is_valid(record | {"events": [event]})
