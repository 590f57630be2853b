import json
from dataclasses import replace
from random import Random

import pytest

from dudo.hands import Accept, DudoError
from dudo.hands.bots import LEVELS
from dudo.hands.engine.view_reader import read_view
from tests.hands.engine.staging import at_random, new, play, roll


def foreign(view):
    """As another engine would write it."""
    written = json.loads(json.dumps(view.to_dict())) | {"weather": "fine"}
    del written["hands"], written["places"]
    return written


@pytest.mark.parametrize("seed", range(15))
def test_a_view_is_read_back_without_the_fields_that_only_we_write(seed):
    for game in at_random(seed):
        for view in map(game.view, (game.turn, None)):
            assert read_view(foreign(view), game.rules) == replace(view, places=())


def test_dice_may_come_in_any_order():
    game = play(new(hands="poker"), roll("65433"), "33366", Accept())
    written = foreign(game.view(1))
    for dice in (written["dice"], written["claim"]["hand"], written["legal"]["least"]):
        dice.reverse()
    assert read_view(written, game.rules) == replace(game.view(1), places=())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"phase": "tea"}, "phase"),
        ({"lives": [3]}, '"lives"'),
        ({"lives": [0, 3, 0]}, "need lives"),
        ({"order": [0, 1, 1]}, '"order"'),
        ({"dice": [6, 5, 4, 3, 3]}, "a cup has 2 dice under hands=mia"),
        ({"dice": [7, 1]}, "of 1 to 6"),
        ({"claim": {"player": 0, "hand": [3, 3, 3]}}, r"\[3, 3, 3\] is not a hand"),
        ({"claim": {"player": 9, "hand": [5, 4]}}, "from 0 to 2"),
        ({"moves": []}, "latest claim"),
        ({"moves": [{"type": "accept", "player": 1}]}, "before any claim"),
        ({"moves": [{"type": "reroll", "player": 0, "count": 1}]}, "in poker only"),
        ({"moves": [{"type": "bid", "player": 0}]}, "unknown type"),
        ({"turn": 2}, "not on turn"),
        ({"legal": {"least": None, "can": ["accept"]}}, "may doubt"),
        ({"legal": {"least": [6, 1], "can": ["doubt"]}}, "nothing to answer"),
        ({"legal": {"least": [6, 1], "can": ["show"]}}, 'needs "dice"'),
    ],
)
def test_a_broken_view_is_refused_with_the_cause(change, cause):
    game = play(new(), roll("31"), "54")
    with pytest.raises(DudoError, match=f"the view is broken: .*{cause}"):
        read_view(foreign(game.view(1)) | change, game.rules)


def places_in(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from places_in(value[key])


@pytest.mark.parametrize("seed", range(8))
def test_a_spoiled_view_is_refused_or_else_every_level_can_play_it(seed):
    source, played = Random(seed), 0
    names = "accept", "claim", "concede", "doubt", "pass", "reroll", "show"
    spoilers = None, -1, 0, 1, 2, 6, 99, [], [2, 1], [6, 6], [6] * 5, {}, *names
    for game in at_random(seed, lives=2):
        for _ in range(8):
            written = foreign(game.view(game.turn))
            holder, key = source.choice(list(places_in(written)))
            holder[key] = source.choice(spoilers)
            try:
                view = read_view(written, game.rules)
            except DudoError:
                continue
            for bot in LEVELS.values() if view.legal_moves() else ():
                weights = bot(game.rules, view, [view.last] if view.last else [])
                assert set() < set(weights) <= set(view.legal_moves())
                played += 1
    assert played
