import json

import pytest

from dudo import Bid, Calza, Doubt, Game, Palifico, Pass, RecordError, Reroll, Rules
from dudo.core.events import Played
from dudo.core.reading import read_event
from dudo.engine.kind import DUDO
from tests.engine.staging import deal, deal_twos, dealt, play

DEAL = {"type": "roll", "dice": [[5, 1], [2, 5]]}
BID = {"type": "bid", "player": 0, "quantity": 3, "face": 5}
RECORD = {
    "format": "dudo-game",
    "version": 1,
    "rules": {"preset": "dudo", "dice": 2},
    "players": ["Аня", "Борис"],
    "events": [DEAL, BID, {"type": "doubt", "player": 1}],
}


def test_a_record_is_read_and_written_with_every_option():
    game = Game.from_record(RECORD, auto_roll=False)
    assert (game.players, game.view(0).counts) == (("Аня", "Борис"), (2, 1))
    rules = Rules.preset("dudo", dice=2).to_dict()
    assert game.to_record() == RECORD | {"rules": rules, "places": [None, None]}


def test_a_game_goes_on_from_where_its_record_stops():
    one, other = (Game.from_record(RECORD, seed=3) for _ in range(2))
    assert (one.round, one.turn) == (2, 1)
    assert one.to_record() == other.to_record()


def test_each_move_has_its_shape():
    options = {"reroll": True, "show_and_reroll": True, "passing": "free", "calza": "turn"}
    game = play(dealt("51", "22", "33", palifico="choice", **options), Reroll())
    deal(game, "51", "", "")
    deal_twos(play(game, Bid(4, 6, show=(1,))))
    deal_twos(play(game, Pass(), Calza(), Palifico(False)))
    record = json.loads(json.dumps(play(game, Bid(1, 2), Doubt()).to_record()))
    assert [event for event in record["events"] if event["type"] != "roll"] == [
        {"type": "reroll", "player": 0},
        {"type": "bid", "player": 0, "quantity": 4, "face": 6, "show": [1]},
        {"type": "pass", "player": 1},
        {"type": "calza", "player": 2},
        {"type": "palifico", "player": 2, "play": False},
        {"type": "bid", "player": 2, "quantity": 1, "face": 2},
        {"type": "doubt", "player": 0},
    ]
    assert Game.from_record(record, auto_roll=False).to_record() == record


def test_unknown_fields_are_ignored():
    record = RECORD | {"place": "Lima", "events": [DEAL | {"at": 1}, BID | {"show": None, "ms": 2}]}
    assert Game.from_record(record).view(1).bid.quantity == 3


def test_rules_may_be_left_out():
    record = {"format": "dudo-game", "version": 1, "players": ["A", "B"], "events": []}
    assert Game.from_record(record).rules == Rules.preset("perudo")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"format": "chess"}, 'this is not a game record of Dudo: it needs "format": "dudo-game"'),
        ({"version": 3}, "the record is of version 3; this Dudo reads versions 1 and 2"),
        ({"version": "1"}, "\"version\" is a whole number, not '1'"),
        ({"players": 2}, '"players" is a list, not 2'),
        ({"players": ["A", 2]}, '"players" is a list of names'),
        ({"players": ["A"]}, "a game has 2 to 1000 players, not 1"),
        ({"rules": {"dice": 0}}, "dice is a whole number from 1 to 10, not 0"),
        ({"events": None}, '"events" is a list, not None'),
    ],
)
def test_a_broken_head_names_the_cause_and_no_event(change, reason):
    with pytest.raises(RecordError) as refused:
        Game.from_record(RECORD | change)
    assert (str(refused.value), refused.value.event) == (reason, None)


@pytest.mark.parametrize(
    ("event", "reason"),
    [
        ("doubt", "an event is an object with a \"type\", not 'doubt'"),
        ({"player": 1}, '"type" is missing'),
        ({"type": 3}, '"type" is a text, not 3'),
        ({"type": "doubt"}, '"player" is missing'),
        ({"type": "doubt", "player": True}, '"player" is a whole number, not True'),
        ({"type": "doubt", "player": 2}, "the players are numbered from 0 to 1"),
        ({"type": "doubt", "player": -1}, "the players are numbered from 0 to 1"),
        ({"type": "palifico", "player": 1, "play": 1}, '"play" is true or false, not 1'),
        (
            {"type": "chat"},
            "unknown type 'chat'; events are roll, bid, doubt, calza, pass, reroll,",
        ),
        (BID | {"player": 1}, "the least bid on fives is four"),
        (BID | {"show": "5"}, "\"show\" needs a list of faces, not '5'"),
        ({"type": "roll", "dice": [[1.5], [2]]}, '"dice" needs a list of faces, not [1.5]'),
        ({"type": "roll", "dice": [1, 2]}, '"dice" needs a list of faces, not 1'),
        (DEAL, "no roll is due now"),
    ],
)
def test_a_broken_event_names_its_place_and_the_cause(event, reason):
    with pytest.raises(RecordError) as refused:
        Game.from_record(RECORD | {"events": [DEAL, BID, event]})
    assert str(refused.value).startswith(f"event 2: {reason}")
    assert refused.value.event == 2


def test_what_is_not_an_object_is_not_a_record():
    with pytest.raises(RecordError, match="not a game record"):
        Game.from_record([RECORD])


def test_a_move_from_a_known_sender_may_leave_its_player_out():
    assert read_event(DUDO, {"type": "doubt"}, sender=1) == Played(1, Doubt())
    assert read_event(DUDO, {"type": "doubt", "player": 0}, sender=1) == Played(0, Doubt())
